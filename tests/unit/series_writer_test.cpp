#include "metrics/series_writer.h"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include "support.h"

namespace limbo {
namespace {

TEST(SeriesWriterTest, WritesWhatTheLibraryWould) {
  const Family& family = families::kNamespaceRemaining;
  prometheus::MetricFamily model{std::string(family.name), std::string(family.help),
                                 prometheus::MetricType::Gauge};
  SeriesWriter writer;
  const auto addToBoth = [&](const std::string& text, double value) {
    writer.add(family, {text}, {"", "Pod"}, value, {});
    model.metric.push_back(
        {.label = {{"namespace", text}, {"group", ""}, {"kind", "Pod"}}, .gauge = {value}});
  };
  for (const double value : {0.0, -3.0, 0.5, 1767610800.25, 9e18}) addToBoth("a\"b\\c\nd é", value);
  // Many blocks, and a line that is longer than one.
  for (int i = 0; i < 3000; ++i) addToBoth(std::to_string(i), i);
  addToBoth(std::string(100'000, '"'), 1);

  std::string text;
  writer.appendTo(text);
  const prometheus::TextSerializer serializer;
  EXPECT_EQ(text, serializer.Serialize({model}));
}

TEST(SeriesWriterTest, KeepsEachFamilyTogetherAndLeavesOutEmptyCopiedLabels) {
  const Strings names = {"label_team", "label_tier"};
  const Strings values = {"", "web"};
  SeriesWriter writer;
  writer.add(families::kObjects, {"a", "A"}, {}, 1, {names, values});
  writer.add(families::kResourceSynced, {"b", "bs"}, {}, 2, {});
  writer.add(families::kObjects, {"c", "C"}, {}, 3, {});
  std::string text;
  writer.appendTo(text);
  EXPECT_THAT(split(text, "\n"),
              ElementsAre(testing::_, "# TYPE limbo_objects gauge",
                          R"(limbo_objects{group="a",kind="A",label_tier="web"} 1)",
                          R"(limbo_objects{group="c",kind="C"} 3)", testing::_, testing::_,
                          R"(limbo_resource_synced{group="b",resource="bs"} 2)"));
}

}  // namespace
}  // namespace limbo
