// Runs each NUL-terminated input of the file named by its argument or, with no
// argument, each scenario. It writes records of the form "kind size\ntext".
#include "Driver.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Bytecode/Encoding.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

#include <cstring>
#include <map>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;

namespace {

// Version 5 moved attributes into properties, and 6 moved segment sizes.
constexpr int64_t bytecodeVersions[] = {bytecode::kVersion, 5, 4};
constexpr unsigned secondsPerJob = 60;

auto &inspectors() {
  using harness::Inspector;
  static std::map<std::string, std::pair<Inspector::Needs, Inspector::Function>>
      all;
  return all;
}

auto &scenarios() {
  static std::map<std::string, harness::Scenario::Function> all;
  return all;
}

void record(StringRef kind, StringRef text) {
  llvm::outs() << kind << ' ' << text.size() << '\n' << text;
  llvm::outs().flush();
}

void printDiagnostic(Diagnostic &diagnostic, raw_ostream &os) {
  static const char *const severities[] = {"note", "warning", "error",
                                           "remark"};
  os << diagnostic.getLocation() << ": "
     << severities[static_cast<int>(diagnostic.getSeverity())] << ": "
     << diagnostic << '\n';
  for (Diagnostic &note : diagnostic.getNotes())
    printDiagnostic(note, os);
}

/// Records the stage's name first, so that a crash can be laid at its door.
std::string runStage(MLIRContext &context, const Twine &name,
                     function_ref<void(raw_ostream &)> body) {
  record("stage", name.str());
  std::string text;
  llvm::raw_string_ostream os(text);
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    printDiagnostic(diagnostic, os);
  });
  body(os);
  record("text", text);
  return text;
}

bool guardsText = false;

/// MLIR itself looks for a null character when a bracket is never closed.
bool leavesBracketOpen(StringRef text) {
  unsigned depth = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') {
      while (++i < text.size() && text[i] != '"' && text[i] != '\n')
        i += text[i] == '\\';
    } else if (text.substr(i).starts_with("->")) {
      ++i;
    } else if (StringRef("<([{").contains(text[i])) {
      ++depth;
    } else if (depth > 0 && StringRef(">)]}").contains(text[i])) {
      --depth;
    }
  }
  return depth > 0;
}

OwningOpRef<ModuleOp> parse(MLIRContext &context, StringRef source,
                            bool verifyAfterParse) {
  std::optional<harness::GuardedText> guarded;
  if (guardsText && !isBytecode(llvm::MemoryBufferRef(source, "")) &&
      !leavesBracketOpen(source))
    source = guarded.emplace(source);
  return parseSourceString<ModuleOp>(
      source, ParserConfig(&context, verifyAfterParse), "input");
}

void reread(MLIRContext &context, const Twine &form, StringRef source) {
  runStage(context, "reread-" + form, [&](raw_ostream &os) {
    if (OwningOpRef<ModuleOp> module = parse(context, source, true))
      harness::printGeneric(*module, os);
  });
}

void roundTripBytecode(ModuleOp module, int64_t version) {
  MLIRContext &context = *module.getContext();
  std::string form = "bytecode-" + std::to_string(version), bytes;
  runStage(context, form, [&](raw_ostream &os) {
    BytecodeWriterConfig config;
    config.setDesiredBytecodeVersion(version);
    llvm::raw_string_ostream stream(bytes);
    if (failed(writeBytecodeToFile(module, stream, config)))
      os << "failure\n";
    for (size_t start = 0; start < bytes.size(); start += 32)
      os << llvm::toHex(StringRef(bytes).substr(start, 32)) << '\n';
  });
  reread(context, form, bytes);
}

void runInput(MLIRContext &context, const std::string &source) {
  OwningOpRef<ModuleOp> module;
  runStage(context, "parse", [&](raw_ostream &os) {
    module = parse(context, source, false);
    os << (module ? "success\n" : "failure\n");
  });
  if (!module)
    return;
  std::string generic = runStage(context, "generic", [&](raw_ostream &os) {
    harness::printGeneric(*module, os);
  });
  bool valid = false;
  runStage(context, "verify", [&](raw_ostream &os) {
    valid = succeeded(verify(*module));
    os << (valid ? "success\n" : "failure\n");
  });
  if (valid) {
    std::string custom = runStage(context, "custom", [&](raw_ostream &os) {
      module->print(os, OpPrintingFlags().assumeVerified());
    });
    reread(context, "custom", custom);
    reread(context, "generic", generic);
    for (int64_t version : bytecodeVersions)
      roundTripBytecode(*module, version);
  }
#if LLVM_VERSION_MAJOR >= 23
  // MLIR cannot clone an op that has operands and should have none.
  auto check = [](Operation *op) {
    return WalkResult(failure(op->hasTrait<OpTrait::ZeroOperands>() &&
                              op->getNumOperands() > 0));
  };
  if (module->walk(check).wasInterrupted())
    return;
#endif
  for (auto &inspector : inspectors()) {
    if (!valid && inspector.second.first == harness::Inspector::VerifiedIR)
      continue;
    runStage(context, inspector.first, [&](raw_ostream &os) {
      OwningOpRef<ModuleOp> copy = module->clone();
      inspector.second.second(*copy, os);
    });
  }
}

/// Runs the jobs in a child process, and the rest in another if it dies. What
/// the child last wrote to standard error becomes part of the crash record.
void runIsolated(size_t count, function_ref<void(size_t)> runJob) {
  auto *next = static_cast<size_t *>(mmap(nullptr, sizeof(size_t),
                                          PROT_READ | PROT_WRITE,
                                          MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  FILE *errorFile = tmpfile();
  if (next == MAP_FAILED || !errorFile)
    llvm::reportFatalUsageError(strerror(errno));
  int errors = fileno(errorFile);
  while (*next < count) {
    lseek(errors, 0, SEEK_SET);
    pid_t child = fork();
    if (child == 0) {
      rlimit noCore = {0, 0};
      setrlimit(RLIMIT_CORE, &noCore);
      dup2(errors, STDERR_FILENO);
      while (*next < count) {
        lseek(errors, 0, SEEK_SET);
        alarm(secondsPerJob);
        runJob((*next)++);
      }
      _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0)
      llvm::reportFatalUsageError(strerror(errno));
    if (status == 0)
      continue;
    std::string message(lseek(errors, 0, SEEK_CUR), '\0');
    pread(errors, message.data(), message.size(), 0);
    record("crash",
           (WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "Exit") +
               ("\n" + message));
  }
}

} // namespace

harness::Inspector::Inspector(const char *stage, Needs needs,
                              Function function) {
  inspectors()[stage] = {needs, function};
}

harness::Scenario::Scenario(const char *name, Function function) {
  scenarios()[name] = function;
}

harness::GuardedText::GuardedText(StringRef source) {
  size_t page = getpagesize(), size = source.size() + !source.ends_with("\n");
  mapped = llvm::alignTo(size, page) + page;
  memory = static_cast<char *>(mmap(nullptr, mapped, PROT_READ | PROT_WRITE,
                                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  char *end = memory + mapped - page;
  if (memory == MAP_FAILED || mprotect(end, page, PROT_NONE) != 0)
    llvm::reportFatalUsageError(strerror(errno));
  llvm::copy(source, end - size);
  end[-1] = '\n';
  text = StringRef(end - size, size);
}

harness::GuardedText::~GuardedText() { munmap(memory, mapped); }

void harness::printGeneric(Operation *op, raw_ostream &os) {
  op->print(os, OpPrintingFlags().printGenericOpForm().useLocalScope());
  os << '\n';
}

int main(int argc, char **argv) {
  DialectRegistry registry;
  harness::registerDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  context.loadAllAvailableDialects();

  if (argc < 2) {
    runIsolated(scenarios().size(), [&](size_t index) {
      auto scenario = std::next(scenarios().begin(), index);
      record("job", scenario->first);
      runStage(context, "run",
               [&](raw_ostream &os) { scenario->second(context, os); });
    });
    return 0;
  }
  guardsText = argc > 2;
  auto file = llvm::MemoryBuffer::getFile(argv[1]);
  if (!file)
    llvm::reportFatalUsageError(Twine(argv[1]) + ": " +
                                file.getError().message());
  SmallVector<StringRef> inputs;
  (*file)->getBuffer().split(inputs, '\0');
  runIsolated(inputs.size() - 1, [&](size_t index) {
    record("job", "");
    StringRef input = inputs[index];
    runInput(context, input.consume_front("bytecode ") ? llvm::fromHex(input)
                                                       : input.str());
  });
}
