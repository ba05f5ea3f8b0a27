#include "support.h"

namespace limbo {
namespace {

class HistoryTest : public World {
 protected:
  Strings settled() {
    clock.advance(2s);
    return findings();
  }
  void live(const std::string& yaml) {
    put(yaml);
    remove(yaml);
  }
  void write(const std::string& manager, int replicas, const std::string& subresource = "") {
    put(widget(
        "w",
        fmt::format(
            "managedFields: [{{manager: {}, subresource: '{}', time: @12:00, fieldsV1: {{'f:spec': "
            "{{'f:replicas': {{}}}}}}}}]",
            manager, subresource),
        fmt::format("spec: {{replicas: {}}}", replicas)));
  }
};

TEST_F(HistoryTest, AShortLifeIsAFindingForAnHour) {
  live(widget("w", "creationTimestamp: @12:00") + widget("old", "creationTimestamp: @11:00"));
  EXPECT_THAT(settled(), ElementsAre("short_lived Widget/shop/w unknown Widget/shop/w"));
  EXPECT_THAT(metrics(),
              HasSubstr(R"(limbo_short_lived_objects_total{group="acme.io",kind="Widget"} 1)"));
  clock.advance(59min);
  EXPECT_EQ(findings().size(), 1U);
  clock.advance(1min);
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(HistoryTest, WhatHasGoneKeepsItsFindingButNoSeriesOfItsState) {
  live(widget("w", "creationTimestamp: @12:00, deletionTimestamp: @12:00"));
  settled();
  EXPECT_THAT(metrics(), HasSubstr("limbo_finding{"));
  EXPECT_THAT(metrics(), Not(HasSubstr("limbo_object_terminating_seconds")));
}

TEST_F(HistoryTest, GoingWithAnOwnerIsNoFindingWhicheverWatchReportsFirst) {
  const std::string owner = widget("owner", "creationTimestamp: @11:00");
  put(owner);
  live(widget("w",
              "creationTimestamp: @12:00, ownerReferences: [{apiVersion: acme.io/v1, kind: Widget, "
              "name: owner, uid: owner}]"));
  remove(owner);
  EXPECT_THAT(settled(), IsEmpty());
}

TEST_F(HistoryTest, AnOwnerThatNeverExistedIsTheCause) {
  live(widget("w",
              "creationTimestamp: @12:00, ownerReferences: [{apiVersion: acme.io/v1, kind: Widget, "
              "name: copied, uid: other}]"));
  EXPECT_THAT(settled(), ElementsAre("short_lived Widget/shop/w owner_invalid Widget/shop/w"));
}

TEST_F(HistoryTest, ThreeUidsCountOnlyWithinTheWindow) {
  live(widget("w", "uid: first"));
  clock.advance(11min);
  live(widget("w", "uid: second"));
  live(widget("w", "uid: third"));
  EXPECT_THAT(settled(), IsEmpty());
  put(widget("w", "uid: fourth"));
  EXPECT_THAT(settled(), ElementsAre("recreated Widget/shop/w unknown Widget/shop/w"));
}

TEST_F(HistoryTest, ASpecIsContestedOnlyBetweenTwoManagers) {
  for (int turn = 0; turn < 8; ++turn) write("autoscaler", turn % 2);
  EXPECT_THAT(settled(), IsEmpty());
  for (int turn = 0; turn < 4; ++turn) write(turn % 2 == 0 ? "gitops" : "autoscaler", turn % 2);
  EXPECT_THAT(settled(), ElementsAre("contested Widget/shop/w writers_fight Widget/shop/w"));
}

TEST_F(HistoryTest, TwoAutoscalersAreNoFight) {
  for (int turn = 0; turn < 8; ++turn) write(turn % 2 == 0 ? "keda" : "hpa", turn % 2, "scale");
  EXPECT_THAT(settled(), IsEmpty());
}

TEST_F(HistoryTest, MemoryIsBoundedAndGivenBack) {
  const size_t symbols = Symbol::poolSize();
  for (int i = 0; i < 5200; ++i)
    live(fmt::format(
        R"({{"apiVersion":"v1","kind":"ConfigMap","metadata":{{"namespace":"ci-{0}","name":"c","uid":"u{0}"}}}})",
        i));
  EXPECT_EQ(store.history().departures().size(), 5000U);
  clock.advance(11min);
  EXPECT_THAT(findings(), IsEmpty());
  EXPECT_EQ(Symbol::poolSize(), symbols);
}

}  // namespace
}  // namespace limbo
