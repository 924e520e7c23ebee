package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.nil;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.text;
import static dev.gmpgo.compiler.ir.Nodes.word;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.Builtin;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.TypeKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Package unsafe's conversions and functions, as calls of the natives in runtime/unsafe.go. */
final class UnsafeLowering {
  /** A message quotes no more of a conversion than this. */
  private static final int MOST_SITE_CHARS = 120;

  private final FunctionLowering fn;

  UnsafeLowering(FunctionLowering fn) {
    this.fn = fn;
  }

  /** A conversion to or from {@code unsafe.Pointer}; null for any other. */
  @Nullable Node conversion(Expr.Call call, Type to) {
    Expr argument = call.args().get(0);
    TypeKind fromKind = kindOf(argument);
    TypeKind toKind = Layout.typeKind(to);
    if (fromKind == toKind || fn.pointerUses.arePlain) {
      return null;
    } else if (toKind == TypeKind.UNSAFE_POINTER && fromKind == TypeKind.POINTER) {
      return target(argument);
    } else if (toKind == TypeKind.UNSAFE_POINTER && fromKind == TypeKind.UINTPTR) {
      return isPointerPlusOffset(argument)
          ? pointerPlusOffset(argument)
          : call("unsafeAt", "w", fn.expressions.read(argument));
    } else if (fromKind == TypeKind.UNSAFE_POINTER && toKind == TypeKind.POINTER) {
      fn.pointerUses.noteView(Layout.elementType(to));
      return call(
          "unsafePointer", "rrr", fn.expressions.read(argument), typed(to, nil()), site(call));
    }
    return null;
  }

  /** A call of Add, Slice, SliceData, String or StringData, whose result has the given type. */
  Node function(Builtin builtin, Expr.Call call, Type type) {
    Pins pins = new Pins(fn.body);
    List<Expr> args = call.args();
    boolean takesPointer = builtin == Builtin.SLICE || builtin == Builtin.STRING;
    List<Node> values = new ArrayList<>();
    if (takesPointer && args.size() == 2) {
      values.add(target(args.get(0)));
      values.add(fn.expressions.read(args.get(1)));
    } else {
      for (Operand arg : fn.expressions.operands(args, pins)) {
        values.add(takesPointer && values.isEmpty() ? target(arg.read(), arg.type) : arg.read());
      }
    }
    Node first = values.get(0);
    Node result =
        switch (builtin) {
          case ADD -> add(first, values.get(1));
          case SLICE ->
              call("unsafeSlice", "rwrr", first, values.get(1), typed(type, nil()), site(call));
          case STRING -> call("unsafeString", "rwr", first, values.get(1), site(call));
          case SLICE_DATA ->
              call("unsafeSliceData", "rr", typed(fn.typeOf(args.get(0)), first), site(call));
          case STRING_DATA -> call("unsafeStringData", "r", first);
          default -> throw new IllegalArgumentException(builtin.goName());
        };
    return FunctionLowering.inOrder(pins.then(result), type);
  }

  /** {@code unsafe.Pointer(&place)}, from the variable alone. */
  Node target(Place place) {
    return target(place.address(), new PointerType(place.type));
  }

  /** {@code &place}, once the outermost variable that is in sight has been dealt its numbers. */
  Node numbered(Place place) {
    Pins pins = new Pins(fn.body);
    Place pinned = place.pin(pins);
    pins.add(op(Op.POP, call("dealNumbers", "r", pinned.unsafePointer())));
    return FunctionLowering.inOrder(pins.then(pinned.address()), BasicType.UNSAFE_POINTER);
  }

  Node element(Operand slice, Node index) {
    return call("unsafeElement", "rw", typed(slice.type, slice.read()), index);
  }

  static Node add(Node pointer, Node bytes) {
    return Long.valueOf(0).equals(bytes.word()) ? pointer : call("unsafeAdd", "rw", pointer, bytes);
  }

  Node locateField(Type struct, Node owner, int field) {
    return call("locateField", "rw", typed(struct, owner), word(field));
  }

  Node locateElement(Type sliceOrArray, Node owner, Node index) {
    return call("locateElement", "rw", typed(sliceOrArray, owner), index);
  }

  /** The address that a pointer holds. Where it is taken, it is known what it lies in. */
  private Node target(Expr pointer) {
    if (pointer.unparen() instanceof Expr.Unary unary && unary.op() == Operator.AND) {
      Operand variable = fn.expressions.operand(unary.operand());
      return variable instanceof Place place
          ? place.unsafePointer()
          : target(Composites.newVariable(variable), fn.typeOf(pointer));
    }
    return target(fn.expressions.read(pointer), fn.typeOf(pointer));
  }

  private Node target(Node pointer, Type type) {
    return pointer.is(Op.NIL) ? pointer : call("unsafeTarget", "r", typed(type, pointer));
  }

  /** Whether it is {@code uintptr(p)} plus or minus numbers, which needs no number for p. */
  private boolean isPointerPlusOffset(Expr expression) {
    Expr e = expression.unparen();
    if (e instanceof Expr.Binary binary) {
      return (binary.op() == Operator.ADD || binary.op() == Operator.SUB)
          && isPointerPlusOffset(binary.left())
          && !isPointerPlusOffset(binary.right());
    }
    return e instanceof Expr.Call call
        && fn.facts.isType(call.function())
        && kindOf(call.args().get(0)) == TypeKind.UNSAFE_POINTER;
  }

  private Node pointerPlusOffset(Expr expression) {
    if (!(expression.unparen() instanceof Expr.Binary binary)) {
      return fn.expressions.read(((Expr.Call) expression.unparen()).args().get(0));
    }
    Node pointer = pointerPlusOffset(binary.left());
    Node bytes = fn.expressions.read(binary.right());
    return add(pointer, binary.op() == Operator.SUB ? op(Op.NEG, bytes) : bytes);
  }

  private TypeKind kindOf(Expr e) {
    return Layout.typeKind(fn.typeOf(e));
  }

  /** A reference with its type, in an interface that does not own it. */
  private Node typed(Type type, Node reference) {
    return op(Op.BOX_R, fn.describe(type), reference);
  }

  private Node site(Expr.Call call) {
    String source = Printer.text(call);
    if (source.length() > MOST_SITE_CHARS) {
      source = source.substring(0, MOST_SITE_CHARS) + "...";
    }
    String site = source + " at " + fn.body.header().file() + ":" + fn.line(call.pos());
    return text(new String(site.getBytes(UTF_8), ISO_8859_1));
  }

  private static Node call(String name, String params, Node... arguments) {
    return op(
        Op.CALL, new Constant.Callee("runtime." + name, new Signature(params, "r")), arguments);
  }
}
