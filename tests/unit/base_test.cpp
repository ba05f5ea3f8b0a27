#include "base/file.h"
#include "base/json.h"
#include "state/uid.h"
#include "support.h"

namespace limbo {
namespace {

TEST(Time, ParsesZonesAndFractions) {
  EXPECT_EQ(parseTime("1970-01-02T00:00:01.25Z"), kNoTime + 24h + 1250ms);
  EXPECT_EQ(parseTime("2026-01-05T14:30:00+02:30"), parseTime("2026-01-05T12:00:00Z"));
  EXPECT_EQ(formatTime(*parseTime("2024-02-29T23:59:59.999999999Z")), "2024-02-29T23:59:59Z");
  for (const char* bad : {"", "2026-02-30T00:00:00Z", "2026-01-05T24:00:00Z", "2026-01-05T12:00:00",
                          "2026-01-05T12:00:00.Z", "yesterday at twelve noon"}) {
    EXPECT_EQ(parseTime(bad), std::nullopt) << bad;
  }
}

TEST(Time, ParsesAndFormatsDurations) {
  EXPECT_EQ(parseDuration("1h30m"), 90min);
  EXPECT_EQ(parseDuration("1.5d"), 36h);
  EXPECT_EQ(parseDuration("250ms"), 250ms);
  for (const char* bad : {"", "15", "-1m", "1x", "m", "1e9s", "99999999999999999999d"})
    EXPECT_EQ(parseDuration(bad), std::nullopt) << bad;
  EXPECT_EQ(formatDuration(26h + 5min), "1d2h");
  EXPECT_EQ(formatDuration(3h), "3h");
  EXPECT_EQ(formatDuration(-5s), "0s");
}

TEST(Text, PrintableCannotSteerATerminalOrBreakAScrape) {
  EXPECT_EQ(printable("a\x1b[31m\nb\xC2\x9B"), "a [31m b ");
  EXPECT_EQ(printable("bad\xFF\xED\xA0\x80"), "bad\uFFFD\uFFFD");
  EXPECT_EQ(printable("ééé", 5), "éé…");
}

TEST(Text, ShellQuoteLeavesNothingToExpand) {
  EXPECT_EQ(shellQuote("pod/web-0"), "pod/web-0");
  EXPECT_EQ(shellQuote("it's $(x)"), R"('it'\''s $(x)')");
  EXPECT_EQ(shellQuote(""), "''");
}

TEST(Text, GlobsAndWords) {
  EXPECT_TRUE(globMatch("*.fluxcd.i?", "helmreleases.helm.toolkit.fluxcd.io"));
  EXPECT_FALSE(globMatch("pods", "pods.metrics.k8s.io"));
  EXPECT_THAT(split("a,,b", ","), ElementsAre("a", "b"));
  EXPECT_TRUE(Words("OCIArtifactPullFailed").has({"pull failed"}));
  EXPECT_TRUE(Words("ERR_IMAGE").has({"err"}));
  EXPECT_FALSE(Words("Preferred").has({"err*"}));
}

TEST(TextFile, DecodesWhatWindowsSaves) {
  using namespace std::string_literals;
  EXPECT_EQ(decodeText("\xFF\xFE"
                       "a\0\x3D\xD8\x00\xDE"s,
                       "f"),
            "a😀");
  EXPECT_EQ(decodeText("\xFE\xFF\0a"s, "f"), "a");
  EXPECT_EQ(decodeText("\xEF\xBB\xBFx\n\xEF\xBB\xBFy", "f"), "x\ny");
  EXPECT_THAT(errorOf([] {
                decodeText(
                    "\xFF\xFE"
                    "a",
                    "f");
              }),
              HasSubstr("f: byte 3: truncated"));
  EXPECT_THAT(errorOf([] { decodeText("\x1F\x8B", "f"); }), HasSubstr("compressed"));
}

TEST(JsonParser, OneOddValueDoesNotSpoilTheObject) {
  JsonParser parser;
  const Json json = parser.parse(
      "{\"big\":123456789012345678901234567890,\"half\":\"\\ud800\xFF\",\"name\":\"a\"}");
  EXPECT_EQ(json["name"].text(), "a");
  EXPECT_EQ(json["big"].integer(), std::nullopt);
  EXPECT_EQ(json["name"]["not"]["there"].text(), "");
}

TEST(JsonParser, ReadsAsDeepAsTheApiServerAllows) {
  JsonParser parser;
  EXPECT_NE(parser.parse(std::string(10000, '[') + std::string(10000, ']')).hash(), 0U);
  EXPECT_FALSE(parser.parse(std::string(20000, '[') + std::string(20000, ']')));
  EXPECT_THAT(parser.error(), HasSubstr("nested deeper"));
}

TEST(Uid, KeepsItsText) {
  for (const char* text : {"0f3a9c1e-00b2-4c5d-8e7f-0123456789ab", "uid-7",
                           "00000000-0000-0000-0000-000000000000", ""})
    EXPECT_EQ(Uid(text).str(), text);
}

TEST(Symbol, GoesWithItsLastUser) {
  const size_t before = Symbol::poolSize();
  {
    const Symbol first("a text that nothing else uses");
    EXPECT_EQ(first, Symbol("a text that nothing else uses"));
    EXPECT_EQ(Symbol::poolSize(), before + 1);
  }
  EXPECT_EQ(Symbol::poolSize(), before);
}

TEST(JsonHashTest, SeesAChangeAtAnyDepth) {
  JsonParser parser;
  for (const size_t depth : {1, 64, 65, 10'000}) {
    const auto hashAround = [&](const std::string& leaf) {
      return parser.parse(std::string(depth, '[') + leaf + std::string(depth, ']')).hash();
    };
    EXPECT_EQ(hashAround("1"), hashAround(" 1.0 ")) << depth;
    EXPECT_NE(hashAround("1"), hashAround("2")) << depth;
  }
}

}  // namespace
}  // namespace limbo
