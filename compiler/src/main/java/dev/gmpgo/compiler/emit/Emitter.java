package dev.gmpgo.compiler.emit;

import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.check.Checker;
import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.lower.Debugged;
import dev.gmpgo.compiler.lower.LoweredPackage;
import dev.gmpgo.compiler.lower.PackageLowering;
import dev.gmpgo.compiler.lower.ShownNames;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.DebugUnit;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The way in to the compiler's back half: from a checked package to its unit of bytecode. */
public final class Emitter {
  private Emitter() {}

  /** Compiles a package that {@code checker} made from the files, and found no problem in. */
  public static Unit emit(Checker checker, CheckedPackage checked, List<GoFile> files) {
    return emit(checker, checked, files, "");
  }

  /**
   * Likewise, but the symbol of each declared function that is not generic ends in {@code tag},
   * while calls of it do not. A prompt supplies what they call, and so can replace the function.
   */
  public static Unit emit(Checker checker, CheckedPackage checked, List<GoFile> files, String tag) {
    return assemble(checker, PackageLowering.lower(checker, checked, tag, null), checked, files);
  }

  /** Likewise, with the marks and tables that a debugger needs. */
  public static DebugUnit emitForDebugger(
      Checker checker, CheckedPackage checked, List<GoFile> files, Debugged debugged) {
    LoweredPackage lowered = PackageLowering.lower(checker, checked, "", debugged);
    ShownNames shown = Objects.requireNonNull(lowered.shown());
    return new DebugUnit(
        assemble(checker, lowered, checked, files),
        new DebugUnit.Names(shown.variables(), shown.constants()));
  }

  private static Unit assemble(
      Checker checker, LoweredPackage lowered, CheckedPackage checked, List<GoFile> files) {
    List<Code> functions = new ArrayList<>();
    for (Body body : lowered.functions()) {
      functions.add(BodyEmitter.emit(body));
    }
    for (LoweredPackage.Link link : lowered.links()) {
      functions.add(Bodyless.emit(link));
    }
    for (LoweredPackage.Native function : lowered.natives()) {
      functions.addAll(Bodyless.emit(function, files));
    }
    if (checker.locatesParts()) {
      String mark = Code.LOCATES_PARTS;
      Code.Header header = new Code.Header(mark, mark, "<build>", new Signature("", ""), false);
      functions.add(new Assembler(header).line(1).op(Op.RETURN).finish());
    }
    return new Unit(
        functions,
        lowered.types(),
        lowered.data(),
        lowered.initializer(),
        checked.convertsUnsafePointers());
  }
}
