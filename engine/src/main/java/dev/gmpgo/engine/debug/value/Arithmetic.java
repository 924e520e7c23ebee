package dev.gmpgo.engine.debug.value;

import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Equality;
import dev.gmpgo.vm.value.Iface;
import dev.gmpgo.vm.value.Numbers;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/** Go's operators and numeric conversions, on values. */
final class Arithmetic {
  private Arithmetic() {}

  static Value unary(Operator op, Value x) throws EvaluationException {
    if (op == Operator.NOT && x.kind() == TypeKind.BOOL) {
      return like(x, x.word() ^ 1, null);
    } else if (op == Operator.ADD && (x.isInteger() || x.isFloat())) {
      return x;
    } else if (op == Operator.SUB && x.isFloat()) {
      return ofReal(x, -x.real());
    } else if ((op == Operator.SUB || op == Operator.XOR) && x.isInteger()) {
      return ofInteger(x, op == Operator.SUB ? -x.word() : ~x.word());
    }
    throw undefined(op, x);
  }

  /** Any but the two that may skip their second operand. */
  static Value binary(Operator op, Value left, Value right) throws EvaluationException {
    if (op.isShift()) {
      if (!left.isInteger() || !right.isInteger() || (right.isSigned() && right.word() < 0)) {
        throw new EvaluationException("a shift needs two integers, the second not negative");
      }
      return ofInteger(left, integer(op, left, right.word()));
    }
    boolean takesRightType =
        (left.isUntyped() && (!right.isUntyped() || right.isFloat()))
            || (right.kind() == TypeKind.INTERFACE && left.kind() != TypeKind.INTERFACE);
    Value x = takesRightType ? assigned(left, right.type()) : left;
    Value y = assigned(right, x.type());
    Value model = left.isUntyped() && right.isUntyped() ? x : Value.computed(x.type(), 0, null);
    if (op.isComparison()) {
      return Value.computed(x.type().types.basic(TypeKind.BOOL), compare(op, x, y) ? 1 : 0, null);
    } else if (x.kind() == TypeKind.STRING && op == Operator.ADD) {
      return like(model, 0, Str.concat((Str) x.ref(), (Str) y.ref()));
    } else if (x.isInteger()) {
      return ofInteger(model, integer(op, x, y.word()));
    } else if (!x.isFloat()) {
      throw undefined(op, x);
    }
    return ofReal(
        model,
        switch (op) {
          case ADD -> x.real() + y.real();
          case SUB -> x.real() - y.real();
          case MUL -> x.real() * y.real();
          case DIV -> x.real() / y.real();
          default -> throw undefined(op, x);
        });
  }

  /** The value as one of {@code type}, to which Go would let it be assigned. */
  static Value assigned(Value value, Type type) throws EvaluationException {
    Value model = new Value(type, 0, null, value.origin());
    boolean isNil = value.isUntyped() && value.kind() == TypeKind.UNSAFE_POINTER;
    if (value.type() == type) {
      return value;
    } else if (isNil && type.isReference() && !type.isAggregate && type.kind != TypeKind.STRING) {
      return model;
    } else if (!isNil && type.kind == TypeKind.INTERFACE) {
      Object held =
          value.kind() == TypeKind.INTERFACE
              ? value.ref()
              : new Iface(value.type(), value.word(), value.ref());
      return like(model, 0, held);
    } else if (value.isUntyped() && value.kind() == type.kind) {
      return like(model, value.word(), value.ref());
    } else if (value.isUntyped() && isNumber(value) && isNumber(model)) {
      Value converted = converted(value, model);
      if (model.isFloat() || converted.real() == value.real()) {
        return converted;
      }
      throw new EvaluationException("the constant does not fit in " + type);
    }
    throw new EvaluationException(
        "mismatched types " + type + " and " + (isNil ? "nil" : value.type()));
  }

  static boolean isNumber(Value value) {
    return value.isInteger() || value.isFloat();
  }

  /** A number as one of the type of {@code model}. */
  static Value converted(Value number, Value model) {
    return model.isFloat()
        ? ofReal(model, number.real())
        : ofInteger(model, number.isFloat() ? (long) number.real() : number.word());
  }

  private static long integer(Operator op, Value left, long y) throws EvaluationException {
    long x = left.word();
    if ((op == Operator.DIV || op == Operator.REM) && y == 0) {
      throw new EvaluationException("integer divide by zero");
    }
    return switch (op) {
      case ADD -> x + y;
      case SUB -> x - y;
      case MUL -> x * y;
      case DIV -> left.isSigned() ? x / y : Long.divideUnsigned(x, y);
      case REM -> left.isSigned() ? x % y : Long.remainderUnsigned(x, y);
      case AND -> x & y;
      case OR -> x | y;
      case XOR -> x ^ y;
      case AND_NOT -> x & ~y;
      case SHL -> Numbers.shiftLeft(x, y);
      case SHR -> left.isSigned() ? Numbers.shiftRight(x, y) : Numbers.shiftRightUnsigned(x, y);
      default -> throw undefined(op, left);
    };
  }

  private static boolean compare(Operator op, Value x, Value y) throws EvaluationException {
    if (op == Operator.EQL || op == Operator.NEQ) {
      return equal(x, y) == (op == Operator.EQL);
    }
    int order;
    if (x.isFloat()) {
      if (Double.isNaN(x.real()) || Double.isNaN(y.real())) {
        return false;
      }
      order = x.real() < y.real() ? -1 : x.real() > y.real() ? 1 : 0;
    } else if (x.isInteger()) {
      order =
          x.isSigned()
              ? Long.compare(x.word(), y.word())
              : Long.compareUnsigned(x.word(), y.word());
    } else if (x.kind() == TypeKind.STRING) {
      order = Str.compare((Str) x.ref(), (Str) y.ref());
    } else {
      throw undefined(op, x);
    }
    return switch (op) {
      case LSS -> order < 0;
      case LEQ -> order <= 0;
      case GTR -> order > 0;
      default -> order >= 0;
    };
  }

  private static boolean equal(Value x, Value y) throws EvaluationException {
    if (!x.type().isReference()) {
      return x.isFloat() ? x.real() == y.real() : x.word() == y.word();
    } else if (x.type().storage().comparable) {
      return Equality.equal(x.ref(), y.ref(), x.type());
    } else if (x.isUntyped() || y.isUntyped()) {
      return x.ref() == y.ref();
    }
    throw new EvaluationException(x.type() + " cannot be compared");
  }

  private static Value ofInteger(Value model, long word) {
    int dropped = Long.SIZE - Byte.SIZE * model.kind().sizeBytes;
    return like(
        model, model.isSigned() ? word << dropped >> dropped : word << dropped >>> dropped, null);
  }

  private static Value ofReal(Value model, double real) {
    double rounded = model.kind() == TypeKind.FLOAT32 ? (float) real : real;
    return like(model, Double.doubleToRawLongBits(rounded), null);
  }

  /** Of the model's type, and untyped if that is. */
  private static Value like(Value model, long word, @Nullable Object ref) {
    return new Value(
        model.type(), word, ref, model.isUntyped() ? model.origin() : new Origin.Computed());
  }

  private static EvaluationException undefined(Operator op, Value operand) {
    return new EvaluationException(
        "operator " + op.symbol() + " is not defined on " + operand.type());
  }
}
