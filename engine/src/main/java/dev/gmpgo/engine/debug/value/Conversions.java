package dev.gmpgo.engine.debug.value;

import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Runes;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import org.jspecify.annotations.Nullable;

/** Go's conversions, for expressions. */
final class Conversions {
  private Conversions() {}

  static Value of(Value operand, Type type) throws EvaluationException {
    Value model = Value.computed(type, 0, null);
    if (Arithmetic.isNumber(operand) && Arithmetic.isNumber(model)) {
      return Arithmetic.converted(operand, model);
    } else if (operand.type().underlying() == type.underlying()) {
      return Value.computed(type, operand.word(), operand.ref());
    } else if (type.kind == TypeKind.STRING && operand.isSequence() && isText(operand.type())) {
      return Value.computed(type, 0, text(operand.type(), (Slice) operand.ref()));
    } else if (type.kind == TypeKind.STRING && operand.isInteger()) {
      return Value.computed(type, 0, Runes.toString(operand.word()));
    } else if (type.kind == TypeKind.SLICE && isText(type) && operand.kind() == TypeKind.STRING) {
      Str text = (Str) operand.ref();
      return Value.computed(type, 0, isBytes(type) ? Str.toBytes(text) : Runes.split(text));
    }
    throw new EvaluationException("cannot convert " + operand.type() + " to " + type);
  }

  /** Whether a slice or an array is of bytes or of runes. */
  static boolean isText(Type sequence) {
    return isBytes(sequence) || sequence.elem().kind == TypeKind.INT32;
  }

  static @Nullable Str text(Type sequence, @Nullable Slice elements) {
    return isBytes(sequence) ? Str.ofBytes(elements) : Runes.join(elements);
  }

  private static boolean isBytes(Type sequence) {
    return sequence.elem().kind == TypeKind.UINT8;
  }
}
