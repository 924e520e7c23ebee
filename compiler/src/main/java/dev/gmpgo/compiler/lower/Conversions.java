package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.op;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Sizes;
import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.util.List;

/** Changes the type of a value, as an assignment, a conversion or an assertion does. */
final class Conversions {
  private Conversions() {}

  /** The operand as it is held once assigned to a variable of the type. */
  static Operand assigned(Operand operand, Type to) {
    if (!boxes(operand.type, to)) {
      return operand;
    }
    Node box =
        op(
            Layout.carrierOpcode(Op.BOX_W, operand.type),
            operand.description(),
            Layout.carried(operand.value(), operand.type));
    return operand.fn.owned(isBoxedInOrder(operand) ? FunctionLowering.inOrder(box, to) : box, to);
  }

  static boolean boxes(Type from, Type to) {
    return Layout.isInterface(to) && !Layout.isInterface(from);
  }

  /**
   * Whether Go's compiler copies the operand for an interface in its turn among calls, and not
   * after them, as {@code fmt.Println(s, s.pop())} shows. It does where it needs the address of a
   * value that is a local variable or is computed.
   */
  private static boolean isBoxedInOrder(Operand operand) {
    boolean isLocalOrComputed =
        operand instanceof Operand.Computed
            || operand instanceof Place.InFrame
            || operand instanceof SplitStruct
            || (operand instanceof Place.OnHeap variable && variable.isLocal());
    return isLocalOrComputed && !isBoxedFromRegisters(operand.type);
  }

  private static boolean isBoxedFromRegisters(Type type) {
    if (!Layout.isAggregate(type)) {
      TypeKind kind = Layout.typeKind(type);
      return kind == TypeKind.STRING
          || kind == TypeKind.SLICE
          || (Layout.kind(type) != Kind.REF && kind.sizeBytes > 1);
    }
    List<Type> parts = Structure.parts(type.underlying());
    return parts.size() == 1
        && Sizes.sizeOf(type) == Sizes.sizeOf(parts.get(0))
        && isBoxedFromRegisters(parts.get(0));
  }

  /** What an interface holds, given that it has the type or implements it. */
  static Operand unboxed(FunctionLowering fn, Node iface, Type type) {
    if (Layout.isInterface(type)) {
      return fn.owned(iface, type);
    }
    Node carried = op(Layout.carrierOpcode(Op.UNBOX_W, type), iface);
    return fn.borrowed(Layout.uncarried(carried, type), type);
  }

  /** A conversion as it is written. */
  static Operand explicit(FunctionLowering fn, Expr.Call call, Type to) {
    Expr argument = call.args().get(0);
    boolean isUnsafe =
        Layout.typeKind(to) == TypeKind.UNSAFE_POINTER
            || Layout.typeKind(fn.typeOf(argument)) == TypeKind.UNSAFE_POINTER;
    Node unsafe = isUnsafe ? new UnsafeLowering(fn).conversion(call, to) : null;
    return unsafe != null
        ? fn.owned(unsafe, to)
        : explicit(fn.expressions.operand(argument), to, argument);
  }

  /** The conversion {@code to(operand)}. A race report names the operand by its {@code source}. */
  private static Operand explicit(Operand operand, Type to, Expr source) {
    FunctionLowering fn = operand.fn;
    Type from = operand.type;
    TypeKind fromKind = Layout.typeKind(from);
    TypeKind toKind = Layout.typeKind(to);
    if (fromKind == TypeKind.SLICE && toKind == TypeKind.ARRAY) {
      Node view = op(Op.OR_ZERO, fn.describe(to), arrayView(operand, to));
      return fn.owned(op(Op.CLONE, fn.describe(to), view).accessing(Printer.text(source)), to);
    }
    Node x = assigned(operand, to).value();
    if (fromKind == toKind) {
      return fn.owned(x, to);
    } else if (Types.is(from, BasicType.IS_NUMERIC) && Types.is(to, BasicType.IS_NUMERIC)) {
      x = number(x, from, to);
    } else if (toKind == TypeKind.STRING && fromKind == TypeKind.SLICE) {
      x = op(holdsBytes(from) ? Op.STR_OF_BYTES : Op.STR_OF_RUNES, x);
      x = holdsBytes(from) ? x : FunctionLowering.inOrder(x, to);
    } else if (toKind == TypeKind.STRING) {
      x = op(Op.STR_OF_RUNE, x);
    } else if (fromKind == TypeKind.STRING && toKind == TypeKind.SLICE) {
      x = FunctionLowering.inOrder(op(holdsBytes(to) ? Op.STR_TO_BYTES : Op.STR_TO_RUNES, x), to);
    } else if (fromKind == TypeKind.SLICE && toKind == TypeKind.POINTER) {
      x = arrayView(operand, Layout.elementType(to));
    } else if (fromKind == TypeKind.UNSAFE_POINTER && toKind == TypeKind.UINTPTR) {
      x = op(Op.ADDRESS, x);
    }
    return fn.owned(x, to);
  }

  private static Node arrayView(Operand slice, Type array) {
    long length = ((ArrayType) array.underlying()).length();
    return op(Op.SLICE_TO_ARRAY, (int) Math.min(length, Integer.MAX_VALUE), slice.read());
  }

  private static boolean holdsBytes(Type slice) {
    return Layout.typeKind(Layout.elementType(slice)) == TypeKind.UINT8;
  }

  private static Node number(Node x, Type from, Type to) {
    Kind fromKind = Layout.kind(from);
    Kind toKind = Layout.kind(to);
    if (fromKind == toKind) {
      return fromKind == Kind.WORD && holdsAll(to, from) ? x : Arithmetic.fitted(x, to);
    } else if (toKind == Kind.FLOAT) {
      boolean unsigned = Layout.isUnsigned64(from);
      return Layout.typeKind(to) == TypeKind.FLOAT32
          ? op(unsigned ? Op.U64_TO_F32 : Op.I64_TO_F32, x)
          : op(unsigned ? Op.U64_TO_F64 : Op.I64_TO_F64, x);
    }
    return switch (Layout.element(to)) {
      case I64 -> op(Layout.isUnsigned64(to) ? Op.F_TO_U64 : Op.F_TO_I64, x);
      case U32 -> Arithmetic.fitted(op(Op.F_TO_I64, x), to);
      case I32 -> op(Op.F_TO_I32, x);
      default -> Arithmetic.fitted(op(Op.F_TO_I32, x), to);
    };
  }

  /** Whether every value of one integer type is a value of a wider one. */
  private static boolean holdsAll(Type wide, Type narrow) {
    return Sizes.sizeOf(wide) > Sizes.sizeOf(narrow)
        && (Types.is(narrow, BasicType.IS_UNSIGNED) || !Types.is(wide, BasicType.IS_UNSIGNED));
  }
}
