package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import java.util.List;

/**
 * Notes where a package can see the layout of a struct through pointers to its parts, which must
 * then know what they lie in.
 */
final class AddressUses {
  private final Env env;

  AddressUses(Env env) {
    this.env = env;
  }

  void pointerBecomesNumber() {
    env.pointerUses.makesNumbers = true;
    env.unit.convertsUnsafePointers |= env.pointerUses.measuresDistances();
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
      } else if ((path.equals("fmt") || path.equals("log")) && name.contains("rint")) {
        print(args);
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
