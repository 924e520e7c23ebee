package dev.gmpgo.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Program;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells a program how it was built, by defining the functions of {@code internal/buildinfo}. */
final class BuildFacts {
  private static final String PACKAGE = "internal/buildinfo.";

  private BuildFacts() {}

  /** They go first, since an image uses the first of the functions that share a symbol. */
  static Linker.Batch addTo(Linker.Batch linked, Build build) throws CompileException {
    List<Code> functions =
        List.of(constant("defaultGodebug", build.defaultGodebug()), constant("Text", build.info()));
    List<Program> programs = new ArrayList<>();
    programs.add(new Unit(functions, List.of(), Map.of(), null, false));
    programs.addAll(linked.programs());
    return new Linker.Batch(programs, linked.initializers());
  }

  static boolean mayDefine(String symbol) {
    return symbol.startsWith(PACKAGE);
  }

  private static Code constant(String name, String text) {
    String symbol = PACKAGE + name;
    Assembler out =
        new Assembler(new Code.Header(symbol, symbol, "<build>", new Signature("", "r"), false));
    if (text.isEmpty()) {
      out.line(1).op(Op.NIL);
    } else {
      out.line(1).op(Op.CONST_STR, new Constant.Text(new String(text.getBytes(UTF_8), ISO_8859_1)));
    }
    return out.op(Op.RETURN).finish();
  }
}
