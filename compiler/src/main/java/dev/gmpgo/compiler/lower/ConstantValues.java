package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.bool;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.real;
import static dev.gmpgo.compiler.ir.Nodes.text;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.constant.BoolConstant;
import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.constant.Constants;
import dev.gmpgo.compiler.constant.IntConstant;
import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.vm.bytecode.Op;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the checker's exact constants into the machine's values. */
final class ConstantValues {
  private ConstantValues() {}

  /** The value of a constant expression; null if the expression is not constant. */
  static @Nullable Operand of(FunctionLowering fn, Expr e) {
    Constant value = fn.facts.constantOf(e);
    if (value == null) {
      return null;
    }
    Type type = fn.typeOf(e);
    return fn.owned(fit(value, type), type);
  }

  /** A numeric constant converted to a numeric type; null for any other conversion. */
  static @Nullable Operand converted(FunctionLowering fn, Expr e, Type type) {
    Constant value = fn.facts.constantOf(e);
    return value != null && Constants.isNumber(value) && Types.is(type, BasicType.IS_NUMERIC)
        ? fn.owned(fit(value, type), type)
        : null;
  }

  /** The value of a constant expression that is a whole number; null if it is not constant. */
  static @Nullable Long integer(FunctionLowering fn, Expr e) {
    Constant value = fn.facts.constantOf(e);
    return value == null ? null : whole(value);
  }

  static Operand one(FunctionLowering fn, Type type) {
    return fn.owned(fit(IntConstant.of(1), type), type);
  }

  /** As an entry of a constant pool; null if it is complex, or too large for a word. */
  static dev.gmpgo.vm.bytecode.@Nullable Constant pooled(Constant value, Type type) {
    if (Types.is(type, BasicType.IS_COMPLEX)
        || (value instanceof IntConstant whole && whole.value().bitLength() > Long.SIZE)) {
      return null;
    }
    Node.Instruction node = (Node.Instruction) fit(value, type);
    Long word = node.word();
    return word != null ? new dev.gmpgo.vm.bytecode.Constant.Word(word) : node.constant;
  }

  private static Node fit(Constant value, Type type) {
    if (value instanceof BoolConstant truth) {
      return bool(truth.value());
    } else if (value instanceof StringConstant string) {
      return text(string.latin1());
    }
    return switch (Layout.typeKind(type)) {
      case FLOAT32 -> real(Constants.real(value).floatValue());
      case FLOAT64 -> real(Constants.real(value).doubleValue());
      case COMPLEX64 ->
          op(
              Op.COMPLEX,
              real(Constants.real(value).floatValue()),
              real(Constants.imag(value).floatValue()));
      case COMPLEX128 ->
          op(
              Op.COMPLEX,
              real(Constants.real(value).doubleValue()),
              real(Constants.imag(value).doubleValue()));
      default -> word(whole(value));
    };
  }

  private static long whole(Constant value) {
    return Objects.requireNonNull(Constants.toInt(value)).longValue();
  }
}
