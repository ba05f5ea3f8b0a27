#include "exporter/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "kube/kubeconfig.h"

namespace limbo {
namespace {

enum class Ink : uint8_t { Bold = 1, Faint = 2, Red = 31, Green = 32, Yellow = 33, Cyan = 36 };

struct ChainNode {
  ObjectPtr object;
  std::vector<const Finding*> findings;  // whose chain ends here
  std::vector<ChainNode> children;
};

class Printer {
 public:
  Printer(const Report& report, const TerminalStyle& style) : report_(report), style_(style) {}

  std::string finish() {
    gaps();
    return std::move(text_);
  }

  std::string paint(Ink ink, std::string_view text) const {
    return style_.colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text)
                         : std::string(text);
  }
  void line(std::string_view text = {}) { text_.append(text).append("\n"); }

  void prose(const std::string& lead, size_t indent, std::string_view text) {
    text_ += lead;
    size_t column = indent;
    for (const auto word : split(text, " ")) {
      if (column > indent && column + 1 + word.size() > style_.width) {
        text_.append("\n").append(indent, ' ');
        column = indent;
      }
      text_.append(column > indent ? " " : "").append(word);
      column += word.size() + (column > indent ? 1 : 0);
    }
    line();
  }

  std::string verdictOf(const Finding& finding) const {
    const std::string cause =
        paint(finding.cause() == Cause::Unknown ? Ink::Yellow : Ink::Red, nameOf(finding.cause()));
    return finding.cause() == Cause::Unknown
               ? "cause " + cause
               : fmt::format("{} ({})", cause, nameOf(finding.verdict->confidence));
  }

  // Calls `more` with the first finding of each root and cause, after its table.
  template <typename More>
  void groups(bool withAges, More more) {
    const Findings& findings = report_.findings;
    size_t width = 0;
    for (const Finding& finding : findings)
      width = std::max(width, std::min<size_t>(finding.object->ref().size(), 60));
    for (auto first = findings.begin(); first != findings.end();) {
      const auto last = std::find_if(first, findings.end(), [&](const Finding& each) {
        return each.root().ref != first->root().ref || each.cause() != first->cause();
      });
      line(fmt::format("{}  {}", paint(Ink::Bold, first->root().ref), verdictOf(*first)));
      prose("  ", 2, first->explain().summary);
      for (auto each = first; each != last; ++each) {
        const std::string age = withAges ? "for " + formatDuration(report_.now - each->since) : "";
        const std::string manager =
            each->managedBy ? fmt::format("{} {}", each->managedBy->tool, each->managedBy->ref)
                            : "";
        line("    " + std::string(trim(fmt::format("{:14}  {:{}}  {:10}  {}", nameOf(each->symptom),
                                                   each->object->ref(), width, age, manager))));
      }
      more(*first);
      line();
      first = last;
    }
  }

  void tree(const ChainNode& node, const std::string& lead, const std::string& indent) {
    const std::string state = stateOf(*node.object);
    line(lead + paint(Ink::Bold, node.object->ref()) +
         (state.empty() ? "" : "  " + paint(Ink::Faint, state)));
    size_t remaining = node.findings.size() + node.children.size();
    for (const Finding* finding : node.findings) {
      const std::string root = finding->root().ref == node.object->ref()
                                   ? ""
                                   : "  " + paint(Ink::Bold, finding->root().ref);
      line(fmt::format("{}{} {}{}", indent, --remaining == 0 ? "└─" : "├─", verdictOf(*finding),
                       root));
    }
    for (const ChainNode& child : node.children) {
      const bool last = --remaining == 0;
      tree(child, indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "));
    }
  }

  void details(const Explanation& words, const std::string& indent) {
    line(indent + paint(Ink::Bold, "Evidence"));
    for (const Evidence& each : words.evidence)
      prose(indent + "  - ", indent.size() + 4, each.str());
    line(indent + paint(Ink::Bold, "Remedy") + ", safest first");
    steps(words.remedy, indent);
  }

  void steps(const std::vector<Step>& list, const std::string& indent) {
    for (size_t i = 0; i < list.size(); ++i) {
      const std::string lead = fmt::format("{}  {}. ", indent, i + 1);
      prose(
          lead, lead.size(),
          (list[i].destructive ? paint(Ink::Red, "DESTRUCTIVE") + " " : "") + list[i].description);
      if (!list[i].command.empty())
        line(std::string(lead.size(), ' ') + paint(Ink::Cyan, list[i].command));
    }
  }

 private:
  std::string stateOf(const Object& object) const {
    const auto age = [&](Time since) {
      return since == kNoTime ? "" : " for " + formatDuration(report_.now - since);
    };
    if (object.terminating())
      return object.deleted > report_.now ? "within its grace period"
                                          : "terminating" + age(object.deleted);
    if (object.failing()) return "failing" + age(object.failure()->since);
    return object.lagging() ? "lagging" + age(object.detail->lagSince) : "";
  }

  void gaps() {
    constexpr size_t kMostShown = 10;
    const auto& unreadable = report_.unreadable;
    if (unreadable.empty()) return;
    line();
    line(paint(Ink::Yellow, fmt::format("The view is incomplete: {} could not be read.",
                                        countOf(unreadable.size(), "kind"))));
    for (size_t i = 0; i < std::min(unreadable.size(), kMostShown); ++i)
      prose("  - ", 4, unreadable[i].name() + ": " + unreadable[i].reason);
    if (unreadable.size() > kMostShown)
      line(fmt::format("  and {} more; -o json lists them all", unreadable.size() - kMostShown));
    if (std::ranges::any_of(unreadable,
                            [](const Unreadable& gap) { return contains(gap.reason, "403"); })) {
      line(fmt::format("`{} rbac` prints the role that it needs.", style_.program));
    }
  }

  const Report& report_;
  const TerminalStyle& style_;
  std::string text_;
};

std::string explainCommand(const Object& object, const TerminalStyle& style) {
  const std::string type =
      object.kind->custom ? lower(object.kind->qualified) : lower(object.kind->kind);
  return fmt::format("{} explain {}{}", style.program, shellQuote(type + "/" + object.name),
                     object.ns.empty() ? "" : " -n " + shellQuote(object.ns));
}

}  // namespace

TerminalStyle TerminalStyle::forStandardOutput(const std::string& program) {
  TerminalStyle style{.program = program};
  if (isatty(STDOUT_FILENO) == 0) return style;
  style.colour = processEnvironment("NO_COLOR").empty() && processEnvironment("TERM") != "dumb";
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    style.width = std::clamp<size_t>(size.ws_col, 40, 120);
  return style;
}

std::string renderScan(const Report& report, const TerminalStyle& style) {
  Printer out(report, style);
  size_t objects = 0;
  for (const KindCounts& counts : report.kinds) objects += counts.objects;
  size_t roots = 0;
  out.groups(true, [&](const Finding&) { ++roots; });
  if (report.findings.empty()) {
    out.line(out.paint(report.complete() ? Ink::Green : Ink::Yellow,
                       fmt::format("No findings in {}.", countOf(objects, "object"))));
  } else {
    out.line(fmt::format("{} with {}, in {}. For evidence and remedy{}:",
                         countOf(report.findings.size(), "finding"), countOf(roots, "root"),
                         countOf(objects, "object"), report.fromDump ? ", with the same -f" : ""));
    out.line("  " + out.paint(Ink::Cyan, explainCommand(*report.findings.front().object, style)));
  }
  return out.finish();
}

std::string renderExplanation(const Object& object, const Report& report,
                              const TerminalStyle& style) {
  constexpr size_t kMostDetailed = 20;
  Printer out(report, style);
  if (report.findings.empty()) {
    const char* state = object.kind->custom ? object.paused()
                                                  ? "is paused, and not terminating"
                                                  : "is not terminating, lagging or failing"
                                            : "is not terminating";
    out.line(fmt::format("{} {}.", out.paint(Ink::Bold, object.ref()), state));
    return out.finish();
  }

  ChainNode top{report.findings.front().object};
  for (const Finding& finding : report.findings) {
    ChainNode* node = &top;
    for (const ObjectPtr& link : finding.chain) {
      const auto child = std::ranges::find(node->children, link, &ChainNode::object);
      node =
          child != node->children.end() ? &*child : &node->children.emplace_back(ChainNode{link});
    }
    node->findings.push_back(&finding);
  }
  out.tree(top, "", "");
  if (const auto& manager = report.findings.front().managedBy)
    out.line(fmt::format("Managed by {}: {}", manager->tool, manager->ref));

  for (size_t i = 0; i < std::min(report.findings.size(), kMostDetailed); ++i) {
    const Finding& finding = report.findings[i];
    const Explanation words = finding.explain();
    out.line();
    out.line(fmt::format("{}: {}, root {}", nameOf(finding.symptom), out.verdictOf(finding),
                         out.paint(Ink::Bold, finding.root().ref)));
    out.prose("", 0, words.summary);
    out.details(words, "");
  }
  if (report.findings.size() > kMostDetailed)
    out.line(
        fmt::format("\n{} more; -o json gives them all.", report.findings.size() - kMostDetailed));
  return out.finish();
}

std::string renderForecast(const std::string& what, const Report& report, const Forecast& forecast,
                           const TerminalStyle& style) {
  Printer out(report, style);
  const std::string takes =
      fmt::format("Deleting {} would take {}", what, countOf(forecast.objectsDeleted, "object"));
  if (report.findings.empty()) {
    out.line(out.paint(
        report.complete() ? Ink::Green : Ink::Yellow,
        takes + (report.complete() ? ". It looks safe: nothing would hang, leak or return."
                                   : ". Nothing in view would hang, leak or return.")));
  } else {
    out.line(takes + ", and is " + out.paint(Ink::Red, "not safe") + ".\n");
    out.groups(false, [&](const Finding& first) { out.details(first.explain(), "  "); });
    out.line(forecast.order.empty() ? "No order of steps avoids this by itself; see the remedies."
                                    : out.paint(Ink::Bold, "A safe order"));
    out.steps(forecast.order, "");
  }
  for (const std::string& caveat : forecast.caveats) out.prose("Note: ", 6, caveat + ".");
  return out.finish();
}

}  // namespace limbo
