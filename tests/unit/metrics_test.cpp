#include "support.h"

namespace limbo {
namespace {

class MetricsTest : public World {
 protected:
  Strings linesWith(std::string_view part) {
    const std::string text = metrics();
    Strings lines;
    for (const auto line : split(text, "\n")) {
      if (line[0] != '#' && contains(line, part)) lines.emplace_back(line);
    }
    return lines;
  }
};

TEST_F(MetricsTest, AStuckObjectGetsItsSeriesAndAHealthyOneNone) {
  put(widget(
      "fine", "generation: 1",
      "status: {observedGeneration: 1, failures: 2, conditions: [{type: Ready, status: 'True'}]}"));
  put(widget("w", R"(generation: 2, deletionTimestamp: @11:00, finalizers: [acme.io/cleanup],
      managedFields: [{manager: manager, time: @10:00, fieldsV1: {'f:metadata': {'f:finalizers': {'v:"acme.io/cleanup"': {}}}}}])",
             "status: {observedGeneration: 1, failures: 9, conditions: [{type: Ready, status: "
             "'False', reason: It broke badly, lastTransitionTime: @09:00}]}"));
  const std::string labels = R"({group="acme.io",kind="Widget",namespace="shop",name="w")";
  EXPECT_THAT(
      linesWith("name=\""),
      UnorderedElementsAre(
          "limbo_object_terminating_seconds" + labels + "} 3600",
          "limbo_object_deletion_timestamp_seconds" + labels + "} 1767610800",
          "limbo_finalizer_age_seconds" + labels + R"(,finalizer="acme.io/cleanup"} 7200)",
          "limbo_object_generation_lag" + labels + "} 1",
          "limbo_object_generation_lag_seconds" + labels + "} 3600",
          "limbo_object_failures" + labels + R"(,counter="failures"} 9)",
          "limbo_object_failing_seconds" + labels + R"(,condition="Ready",reason="other"} 10800)",
          "limbo_finding" + labels +
              R"(,symptom="stuck_deleting",cause="controller_missing",root="Finalizer/acme.io/cleanup"} 1)"));
}

TEST_F(MetricsTest, SeriesWaitForSeriesAfter) {
  put(widget("w", "deletionTimestamp: @12:00"));
  EXPECT_THAT(linesWith("terminating_seconds"), IsEmpty());
  clock.advance(1min);
  EXPECT_THAT(linesWith("terminating_seconds"), ElementsAre(testing::EndsWith(" 60")));
}

TEST_F(MetricsTest, MaxObjectsIsSharedBetweenRootsAndCountsStayWhole) {
  policy.maxObjects = 3;
  for (int i = 0; i < 10; ++i) put(stuckWidget("w" + std::to_string(i)));
  put(widget("rare", "deletionTimestamp: @01:00, finalizers: [other.io/hold]"));
  EXPECT_EQ(linesWith("limbo_finding{").size(), 3U);
  EXPECT_THAT(linesWith("limbo_finding{"), testing::Contains(HasSubstr("rare")));
  EXPECT_THAT(linesWith("limbo_objects_omitted"), ElementsAre("limbo_objects_omitted 8"));
  EXPECT_THAT(linesWith("limbo_root_findings"),
              ElementsAre(testing::EndsWith(" 10"), testing::EndsWith(" 1")));
}

TEST_F(MetricsTest, RootsBeyondMaxObjectsArePooled) {
  policy.maxObjects = 2;
  runWidgetOperator();
  for (int i = 0; i < 10; ++i) put(stuckWidget("w" + std::to_string(i)));
  EXPECT_THAT(
      linesWith("limbo_root_findings"),
      ElementsAre(testing::_, testing::_,
                  testing::EndsWith(R"(root="other",namespace="shop",backlog="false"} 8)")));
}

TEST_F(MetricsTest, LabelsComeFromTheObjectOrItsNamespace) {
  policy.labels = {"acme.io/team"};
  put("{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {acme.io/team: web}}}");
  put(stuckWidget());
  EXPECT_EQ(linesWith(R"(label_acme_io_team="web")").size(), 2U);
}

TEST_F(MetricsTest, OneObjectWithThousandsOfFinalizersGetsSeriesForAHundred) {
  Strings names;
  for (int i = 0; i < 5000; ++i) names.push_back(fmt::format("acme.io/f{}", i));
  put(widget("w", "deletionTimestamp: @11:00, finalizers: [" + join(names, ", ") + "]"));
  EXPECT_EQ(linesWith("limbo_finalizer_age_seconds").size(), 100U);
  EXPECT_EQ(linesWith("limbo_finalizer_objects").size(), 100U);
}

TEST_F(MetricsTest, AnOddNameStaysInsideItsLabel) {
  put(R"({"apiVersion":"rbac.authorization.k8s.io/v1","kind":"ClusterRole","metadata":{"name":"a\"b\\c\nd","deletionTimestamp":"2026-01-05T11:00:00Z"}})");
  EXPECT_THAT(linesWith("terminating_seconds"),
              ElementsAre(HasSubstr(R"(name="a\"b\\c␊d"} 3600)")));
}

}  // namespace
}  // namespace limbo
