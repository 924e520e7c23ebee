package dev.gmpgo.compiler.emit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.lower.LoweredPackage;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import java.util.List;

/** Gives code to the symbols that have no body of their own, as directives say. */
final class Bodyless {
  private static final String NATIVES_PACKAGE = "dev.gmpgo.stdlib.";
  private static final String NATIVES = "gmpgo:natives";
  private static final Constant.Callee FATAL =
      new Constant.Callee("runtime.fatalError", new Signature("r", ""));

  private Bodyless() {}

  static List<Code> emit(LoweredPackage.Native function, List<GoFile> files) {
    Code.Header header = function.header();
    String target = function.linkname();
    if (!target.equals(header.symbol())) {
      return List.of(forward(header.symbol(), header, target), refuse(target, header));
    }
    for (GoFile file : files) {
      for (GoFile.Directive directive : file.directives()) {
        if (file.source() == function.source() && directive.is(NATIVES)) {
          String owner = directive.text().substring(NATIVES.length()).strip();
          return List.of(Code.ofNative(header, NATIVES_PACKAGE + owner, function.name()));
        }
      }
    }
    return List.of(refuse(target, header));
  }

  static Code emit(LoweredPackage.Link link) {
    return forward(link.symbol(), link.function(), link.function().symbol());
  }

  private static Code forward(String symbol, Code.Header header, String target) {
    Assembler code = wrapper(symbol, header);
    for (int i = 0; i < header.signature().params().length(); i++) {
      code.load(i);
    }
    return code.op(Op.CALL, new Constant.Callee(target, header.signature())).op(Op.RETURN).finish();
  }

  /**
   * Unless another package supplies it, it is in assembly or in Go's runtime. Most such are never
   * called, so only a call fails.
   */
  private static Code refuse(String symbol, Code.Header header) {
    String text = symbol + " has no body in Go, and is not supported by gmpgo";
    Assembler code = wrapper(symbol + Code.FALLBACK, header);
    Assembler.Label again = new Assembler.Label();
    code.bind(again);
    code.op(Op.CONST_STR, new Constant.Text(new String(text.getBytes(UTF_8), ISO_8859_1)));
    return code.op(Op.CALL, FATAL).jump(Op.JUMP, again).finish();
  }

  private static Assembler wrapper(String symbol, Code.Header of) {
    return new Assembler(new Code.Header(symbol, of.name(), of.file(), of.signature(), true));
  }
}
