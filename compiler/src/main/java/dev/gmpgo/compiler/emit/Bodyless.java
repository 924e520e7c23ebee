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

/** Gives code to a function that is declared without a body, as its file's directives say. */
final class Bodyless {
  private static final String NATIVES_PACKAGE = "dev.gmpgo.stdlib.";
  private static final String NATIVES = "gmpgo:natives ";
  private static final String LINKNAME = "go:linkname ";
  private static final Constant.Callee FATAL =
      new Constant.Callee("runtime.fatalError", new Signature("r", ""));

  private Bodyless() {}

  static Code emit(LoweredPackage.Native function, List<GoFile> files) {
    Code.Header header = function.header();
    String owner = "";
    for (GoFile file : files) {
      for (GoFile.Directive directive : file.directives()) {
        String text = directive.text().strip();
        if (text.startsWith(LINKNAME + function.name() + " ")) {
          String target = text.substring(text.lastIndexOf(' ') + 1);
          if (!target.equals(header.symbol())) {
            return forward(header, target);
          }
        } else if (file.source() == function.source() && text.startsWith(NATIVES)) {
          owner = text.substring(NATIVES.length()).strip();
        }
      }
    }
    return owner.isEmpty()
        ? refuse(header)
        : Code.ofNative(header, NATIVES_PACKAGE + owner, function.name());
  }

  private static Code forward(Code.Header header, String target) {
    Assembler code = wrapper(header);
    for (int i = 0; i < header.signature().params().length(); i++) {
      code.load(i);
    }
    return code.op(Op.CALL, new Constant.Callee(target, header.signature())).op(Op.RETURN).finish();
  }

  /** It is in assembly, or in Go's runtime. Most such are never called, so only a call fails. */
  private static Code refuse(Code.Header header) {
    String text = header.name() + " has no body in Go, and is not supported by gmpgo";
    Assembler code = wrapper(header);
    Assembler.Label again = new Assembler.Label();
    code.bind(again);
    code.op(Op.CONST_STR, new Constant.Text(new String(text.getBytes(UTF_8), ISO_8859_1)));
    return code.op(Op.CALL, FATAL).jump(Op.JUMP, again).finish();
  }

  private static Assembler wrapper(Code.Header of) {
    return new Assembler(new Code.Header(of.symbol(), of.name(), of.file(), of.signature(), true));
  }
}
