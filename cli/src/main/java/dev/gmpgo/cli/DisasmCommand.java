package dev.gmpgo.cli;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.library.CompiledPackage;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.Patterns;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Disassembler;
import dev.gmpgo.vm.bytecode.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo disasm}. */
final class DisasmCommand implements Command {
  @Override
  public String name() {
    return "disasm";
  }

  @Override
  public String summary() {
    return "List a package's bytecode beside its source lines.";
  }

  @Override
  public List<String> examples() {
    return List.of("disasm main.go", "disasm --func main.add examples/ten_adds.go");
  }

  @Override
  public void define(CommandSpec spec) {
    Flags.value(spec, "--func", "TEXT", "List only the functions whose names contain TEXT.");
    BuildFlags.define(spec);
    Flags.words(spec, "PACKAGE", "1..*", "Files of one folder, or a folder.");
  }

  @Override
  public int execute(Flags flags, Console console) throws CompileException {
    BuildSettings settings = BuildFlags.read(flags, console);
    CompiledPackage root =
        new Engine(settings).compile(Patterns.one(flags.words(), settings)).root();
    Map<String, List<String>> lines = new HashMap<>();
    for (GoFile file : root.source().files()) {
      SourceFile source = file.source();
      lines.put(source.name(), List.of(source.text(0, source.length()).split("\n", -1)));
    }
    String wanted = flags.value("--func");
    List<Code> functions =
        ((Unit) root.code())
            .functions().stream().filter(code -> code.header.symbol().contains(wanted)).toList();
    if (functions.isEmpty() && !wanted.isEmpty()) {
      throw flags.misuse("no function's name contains " + wanted);
    }
    console.print(
        functions.stream()
            .map(code -> Disassembler.list(code, lines.getOrDefault(code.header.file(), List.of())))
            .collect(Collectors.joining("\n")));
    return 0;
  }
}
