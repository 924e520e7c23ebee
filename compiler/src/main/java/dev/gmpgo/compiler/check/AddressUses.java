package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.Literals;
import dev.gmpgo.grammar.tree.Operator;
import java.util.List;

/**
 * Notes where a package can see the layout of a struct through pointers to its parts, which must
 * then know what they lie in.
 */
final class AddressUses {
  /** Its numbers are all for the system. */
  private static final String SYSTEM_CALLS = "golang.org/x/sys/unix";

  private final Env env;

  AddressUses(Env env) {
    this.env = env;
  }

  /** Ends the check of a package's files: see {@link Checker#locatesParts}. */
  static void conclude(Unit unit, List<GoFile> files) {
    Facts facts = unit.checker.facts;
    if (!unit.options.library() && !unit.pkg.path().equals(SYSTEM_CALLS)) {
      for (GoFile file : files) {
        facts.locatesParts |= facts.pointerUses(file.source()).seesWholeVariables();
        for (Decl.Import imported : file.imports()) {
          facts.locatesParts |= Literals.string(imported.path().text()).equals("weak");
        }
      }
    }
    unit.convertsUnsafePointers |= facts.locatesParts;
  }

  void pointerBecomesNumber() {
    env.pointerUses.makesNumbers = true;
    env.unit.convertsUnsafePointers |= env.pointerUses.measuresDistances();
  }

  /** Notes that the value, which may be {@code uintptr(p)} plus offsets, is seen by no Go code. */
  void numberIsUsedUp(Expr value) {
    Expr e = value.unparen();
    if (e instanceof Expr.Binary sum && (sum.op() == Operator.ADD || sum.op() == Operator.SUB)) {
      numberIsUsedUp(sum.left());
    } else if (e instanceof Expr.Call conversion && conversion.args().size() == 1) {
      env.pointerUses.keptAsNumbers.remove(conversion.args().get(0));
    }
  }

  /** Notes a subtraction whose right operand is not constant. */
  void subtraction(Expr.Binary e, Type type) {
    if (type.underlying() == BasicType.UINTPTR || isConvertedUintptr(e.right())) {
      env.pointerUses.subtractsNumbers = true;
      // The numbers in addr(p) - addr(q) may be made in another package.
      env.pointerUses.makesNumbers |=
          e.left().unparen() instanceof Expr.Call && e.right().unparen() instanceof Expr.Call;
      env.unit.convertsUnsafePointers |= env.pointerUses.measuresDistances();
    }
  }

  /** Notes a call whose arguments have not yet been assigned to its parameters. */
  void call(Expr.Call e, List<Operand> args) {
    if (!(e.function().unparen() instanceof Expr.Selector selector)) {
      return;
    }
    String name = selector.name().id();
    Selection selection = env.facts.selection(selector);
    if (selection != null) {
      boolean givesAddress = name.equals("Pointer") || name.equals("UnsafeAddr");
      if (givesAddress && args.isEmpty() && !env.unit.pkg.path().equals("reflect")) {
        pointerBecomesNumber();
      }
    } else if (env.facts.referent(selector) instanceof FuncSymbol function) {
      String path = function.pkg().path();
      if (path.equals("weak")) {
        env.unit.convertsUnsafePointers = true; // An inner struct keeps a weak target alive.
        env.pointerUses.watchesParts = true; // A prompt needs no import.
      } else if ((path.equals("fmt") || path.equals("log")) && name.contains("rint")) {
        print(args);
      } else if (path.equals("syscall") || path.equals(SYSTEM_CALLS)) {
        for (Expr arg : e.args()) {
          numberIsUsedUp(arg);
        }
      } else if (path.equals("sync/atomic") && !args.isEmpty()) {
        env.pointerUses.atomicTargets.add(args.get(0).expr.unparen());
      } else if (path.equals("runtime") && name.equals("AddCleanup") && !args.isEmpty()) {
        env.pointerUses.watchesParts |=
            args.get(0).expr.unparen() instanceof Expr.Unary unary
                && unary.op() == Operator.AND
                && isPart(unary.operand().unparen());
      }
    }
  }

  private void print(List<Operand> args) {
    boolean asksForAddress = false;
    for (Operand arg : args) {
      if (arg.isConstant() && arg.constant() instanceof StringConstant format) {
        asksForAddress |= format.latin1().contains("%p");
      } else if (arg.type.underlying() instanceof PointerType pointer) {
        Type pointee = pointer.element().underlying();
        boolean isAggregate = pointee instanceof StructType || pointee instanceof ArrayType;
        if (arg.expr.unparen() instanceof Expr.Unary unary && unary.op() == Operator.AND) {
          if ((asksForAddress || !isAggregate) && isPart(unary.operand().unparen())) {
            env.pointerUses.notePrinted(unary);
            env.unit.convertsUnsafePointers = true;
          }
        } else if (asksForAddress && !isAggregate) {
          env.pointerUses.noteLocated(pointee);
          env.unit.convertsUnsafePointers = true;
        }
      }
    }
  }

  private static boolean isPart(Expr e) {
    return e instanceof Expr.Selector || e instanceof Expr.Index;
  }

  private boolean isConvertedUintptr(Expr e) {
    return e.unparen() instanceof Expr.Call call
        && call.args().size() == 1
        && env.facts.isType(call.function())
        && env.facts.typeOf(call.args().get(0)).underlying() == BasicType.UINTPTR;
  }
}
