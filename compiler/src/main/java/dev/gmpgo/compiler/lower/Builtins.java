package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.bool;
import static dev.gmpgo.compiler.ir.Nodes.choice;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Builtin;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Sizes;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeDesc;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls of the built-in functions that are not constant. */
final class Builtins {
  private final FunctionLowering fn;

  Builtins(FunctionLowering fn) {
    this.fn = fn;
  }

  /** A call of one of those that have a result. */
  Node value(Builtin builtin, Expr.Call call, Type type) {
    List<Expr> args = call.args();
    return switch (builtin) {
      case COPY, RECOVER -> invocation(builtin, call).node();
      case MAKE -> FunctionLowering.inOrder(make(args, type), type);
      case NEW -> FunctionLowering.inOrder(newVariable(args.get(0), type), type);
      case SIZEOF -> word(Sizes.sizeOf(fn.typeOf(args.get(0))));
      case ALIGNOF -> word(Sizes.alignOf(fn.typeOf(args.get(0))));
      case OFFSETOF -> word(offsetOf((Expr.Selector) args.get(0).unparen()));
      case ADD, SLICE, SLICE_DATA, STRING, STRING_DATA ->
          new UnsafeLowering(fn).function(builtin, call, type);
      default -> {
        Pins pins = new Pins(fn.body);
        List<Operand> operands = fn.expressions.operands(args, pins);
        yield FunctionLowering.inOrder(
            pins.then(compute(builtin, call, operands, type, pins)), type);
      }
    };
  }

  private Node compute(Builtin builtin, Expr.Call call, List<Operand> args, Type type, Pins pins) {
    Operand first = args.get(0);
    return switch (builtin) {
      case LEN, CAP -> size(builtin == Builtin.LEN, first, call);
      case APPEND -> append(call, args, type, pins);
      case COMPLEX -> op(Op.COMPLEX, first.read(), args.get(1).read());
      case REAL -> op(Op.REAL, first.read());
      case IMAG -> op(Op.IMAG, first.read());
      case MIN, MAX -> extreme(builtin == Builtin.MIN, args, pins);
      default -> throw new IllegalArgumentException(builtin.goName());
    };
  }

  private static Node size(boolean isLength, Operand operand, Expr.Call call) {
    ArrayType array = Types.arrayOrPointee(operand.type);
    Node x = operand.read();
    if (array != null) {
      return sequence(op(Op.POP, x), word(array.length()));
    }
    return switch (Layout.typeKind(operand.type)) {
      case STRING -> op(Op.STR_LEN, x);
      case MAP -> op(Op.MAP_LEN, x).accessing(subject(call));
      case CHAN -> op(isLength ? Op.CHAN_LEN : Op.CHAN_CAP, x);
      default -> op(isLength ? Op.LEN : Op.CAP, x);
    };
  }

  private Node append(Expr.Call call, List<Operand> args, Type type, Pins pins) {
    Node slice = args.get(0).read();
    if (args.size() == 1) {
      return slice;
    }
    Type element = Layout.elementType(type);
    Operand second = args.get(1);
    Node.Instruction append;
    if (call.hasDots() && Types.is(second.type, BasicType.IS_STRING)) {
      append = op(Op.APPEND_STR, slice, second.read());
    } else if (call.hasDots()) {
      append = op(Op.APPEND_SLICE, fn.describe(element), slice, second.read());
    } else if (args.size() == 2) {
      Node value = Conversions.assigned(second, element).value();
      append = op(Layout.opcode(Op.APPEND_W, element), fn.describe(element), slice, value);
    } else {
      return appendSeveral(call, args, type, pins);
    }
    return append.accessing(subject(call));
  }

  /** Appending one by one would grow the slice differently, and write to the old array. */
  private Node appendSeveral(Expr.Call call, List<Operand> args, Type type, Pins pins) {
    Type element = Layout.elementType(type);
    Node old = pins.keep(args.get(0).read(), Kind.REF);
    List<Operand> values = new ArrayList<>();
    for (Operand value : args.subList(1, args.size())) {
      values.add(pins.keep(Conversions.assigned(value, element)));
    }
    Node extended =
        op(Op.EXTEND, fn.describe(element), old, word(values.size())).accessing(subject(call));
    Operand longer = fn.owned(pins.keep(extended, Kind.REF), type);
    for (int i = 0; i < values.size(); i++) {
      Operand index = fn.owned(op(Op.ADD, op(Op.LEN, old), word(i)), BasicType.INT);
      pins.add(
          new Place.ArrayPart(longer, index).denotedBy(call.args().get(0)).write(values.get(i)));
    }
    return longer.read();
  }

  private Node extreme(boolean least, List<Operand> args, Pins pins) {
    Operand best = args.get(0);
    for (Operand next : args.subList(1, args.size())) {
      Node chosen;
      if (best.kind() == Kind.FLOAT) {
        chosen = op(least ? Op.MIN_F : Op.MAX_F, best.read(), next.read());
      } else if (best.kind() == Kind.WORD && !Layout.isUnsigned64(best.type)) {
        int element = Layout.element(best.type).ordinal();
        chosen = op(least ? Op.MIN_I : Op.MAX_I, element, best.read(), next.read());
      } else {
        Operand x = pins.keep(best);
        Operand y = pins.keep(next);
        Node beats = Comparisons.compare(least ? Operator.LSS : Operator.GTR, y, x);
        chosen = choice(beats, y.read(), x.read());
      }
      best = fn.owned(chosen, best.type);
    }
    return best.read();
  }

  private Node make(List<Expr> args, Type type) {
    Node size = args.size() > 1 ? fn.expressions.count(args.get(1)) : word(0);
    if (Layout.typeKind(type) == TypeKind.MAP) {
      return op(Op.MAKE_MAP, fn.describe(type), size);
    }
    TypeDesc element = fn.describe(Layout.elementType(type));
    if (Layout.typeKind(type) == TypeKind.CHAN) {
      return op(Op.MAKE_CHAN, element, size);
    }
    Node capacity = args.size() > 2 ? fn.expressions.count(args.get(2)) : op(Op.DUP);
    return op(Op.MAKE_SLICE, element, size, capacity);
  }

  private Node newVariable(Expr argument, Type pointer) {
    return Composites.newVariable(
        fn.facts.isType(argument)
            ? fn.zero(Layout.elementType(pointer))
            : fn.expressions.operand(argument));
  }

  private long offsetOf(Expr.Selector selector) {
    Type owner = fn.typeOf(selector.operand());
    if (owner.underlying() instanceof PointerType pointer) {
      owner = pointer.element();
    }
    long offset = 0;
    for (int index : Objects.requireNonNull(fn.facts.selection(selector)).member().path()) {
      StructType struct = (StructType) owner.underlying();
      offset += Sizes.offsetOf(struct, index);
      owner = struct.fields().get(index).type();
    }
    return offset;
  }

  /** A call of one of those that can be a statement. */
  Invocation invocation(Builtin builtin, Expr.Call call) {
    Pins pins = new Pins(fn.body);
    List<Operand> args = fn.expressions.operands(call.args(), pins);
    Node setup = pins.code();
    return switch (builtin) {
      case RECOVER -> instruction(setup, Op.RECOVER, null, "r", null);
      case PANIC -> {
        Node value = Conversions.assigned(args.get(0), Universe.ANY).value();
        yield instruction(setup, Op.PANIC, null, "", null, value);
      }
      case CLOSE -> instruction(setup, Op.CLOSE, null, "", null, args.get(0).read());
      case CLEAR -> {
        Operand cleared = args.get(0);
        yield Layout.typeKind(cleared.type) == TypeKind.MAP
            ? instruction(setup, Op.MAP_CLEAR, null, "", call, cleared.read())
            : instruction(setup, Op.CLEAR, elements(cleared), "", call, cleared.read());
      }
      case COPY -> {
        Node to = args.get(0).read();
        Node from = args.get(1).read();
        yield Types.is(args.get(1).type, BasicType.IS_STRING)
            ? instruction(setup, Op.COPY_STR, null, "w", call, to, from)
            : instruction(setup, Op.COPY, elements(args.get(0)), "w", call, to, from);
      }
      case DELETE -> delete(setup, args.get(0), args.get(1), call);
      case PRINT, PRINTLN -> {
        Constant.Callee print = CallLowering.runtimeCallee("printValues", "rw");
        List<Node> operands =
            List.of(fn.composites.slice(args, Universe.ANY), bool(builtin == Builtin.PRINTLN));
        yield new Invocation(setup, Op.CALL, print, print.signature(), operands, null);
      }
      default -> throw new IllegalArgumentException(builtin.goName());
    };
  }

  private Invocation delete(Node setup, Operand map, Operand key, Expr.Call call) {
    Type keyType = ((MapType) map.type.underlying()).key();
    return new Invocation(
        setup,
        Layout.carrierOpcode(Op.MAP_FIND_W, keyType),
        new Constant.Type(map.description()),
        new Signature("r" + Layout.carrierKind(keyType).letter, ""),
        List.of(map.read(), Layout.carried(Conversions.assigned(key, keyType).value(), keyType)),
        subject(call));
  }

  private Constant elements(Operand slice) {
    return new Constant.Type(fn.describe(Layout.elementType(slice.type)));
  }

  /** One instruction over references. It changes the first argument of {@code writer}, if given. */
  private static Invocation instruction(
      Node setup,
      int opcode,
      @Nullable Constant immediate,
      String results,
      Expr.@Nullable Call writer,
      Node... operands) {
    Signature signature = new Signature("r".repeat(operands.length), results);
    String accessed = writer == null ? null : subject(writer);
    return new Invocation(setup, opcode, immediate, signature, List.of(operands), accessed);
  }

  /** What a race report calls the memory that the call touches. */
  private static String subject(Expr.Call call) {
    return Printer.text(call.args().get(0));
  }
}
