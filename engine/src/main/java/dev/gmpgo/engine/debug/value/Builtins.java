package dev.gmpgo.engine.debug.value;

import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.value.Slice;
import java.util.List;

/** The built-in functions that an expression may call, none of which changes anything. */
final class Builtins {
  private static final List<String> NAMES = List.of("len", "cap", "real", "imag", "min", "max");

  private Builtins() {}

  static boolean has(String name) {
    return NAMES.contains(name);
  }

  /** There is at least one argument. */
  static Value call(String name, List<Value> arguments) throws EvaluationException {
    if (name.equals("min") || name.equals("max")) {
      return extreme(name.equals("min") ? Operator.LSS : Operator.GTR, arguments);
    } else if (arguments.size() > 1) {
      throw new EvaluationException("too many arguments for " + name);
    }
    Value x = arguments.get(0);
    boolean hasCapacity = x.isSequence() || x.kind() == TypeKind.CHAN;
    if (name.equals("cap") && hasCapacity) {
      return count(x, x.isSequence() ? Slice.cap((Slice) x.ref()) : Chan.cap((Chan) x.ref()));
    } else if (name.equals("len")
        && (hasCapacity || x.kind() == TypeKind.MAP || x.kind() == TypeKind.STRING)) {
      return count(x, x.length());
    } else if ((name.equals("real") || name.equals("imag")) && x.isComplex()) {
      return x.part(/* imaginary= */ name.equals("imag"));
    }
    throw new EvaluationException("invalid argument of type " + x.type() + " for " + name);
  }

  private static Value extreme(Operator beats, List<Value> values) throws EvaluationException {
    Value best = values.get(0);
    for (Value other : values) {
      Value typed = best.isUntyped() && !other.isUntyped() ? other : best;
      best = Arithmetic.binary(beats, other, best).word() != 0 ? other : best;
      best = typed.isUntyped() ? best : Arithmetic.assigned(best, typed.type());
    }
    return best;
  }

  private static Value count(Value of, long count) {
    return Value.computed(of.type().types.basic(TypeKind.INT), count, null);
  }
}
