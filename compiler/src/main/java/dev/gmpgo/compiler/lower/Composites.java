package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.load;
import static dev.gmpgo.compiler.ir.Nodes.nil;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.ordered;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.store;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Local;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Composite literals, and other ways of making a value from its parts. */
final class Composites {
  private final FunctionLowering fn;

  Composites(FunctionLowering fn) {
    this.fn = fn;
  }

  /** A pointer to a new variable that holds the value. */
  static Node newVariable(Operand initial) {
    Node value = initial.value();
    if (initial.isAggregate()) {
      return value;
    }
    return isZero(value)
        ? op(Op.CELL)
        : sequence(op(Op.CELL), op(Layout.opcode(Op.CELL_SET_W, initial.type), op(Op.DUP), value));
  }

  private static boolean isZero(Node value) {
    return value.is(Op.NIL) || Long.valueOf(0).equals(value.word());
  }

  Operand literal(Expr.Composite literal, Type type) {
    Type u = type.underlying();
    Node node;
    if (u instanceof PointerType pointer) {
      node = newVariable(literal(literal, pointer.element()));
    } else if (u instanceof MapType) {
      node = map(literal, type);
    } else if (u instanceof StructType struct && !literal.elements().isEmpty()) {
      node = struct(literal, struct);
    } else if (u instanceof StructType) {
      node = fn.zero(type).value();
    } else {
      node = indexed(literal, type);
    }
    return fn.owned(node, type);
  }

  /** A slice of the values, as a variadic function takes them. */
  Node slice(List<Operand> values, Type element) {
    if (values.isEmpty()) {
      return nil();
    }
    List<Node> steps = new ArrayList<>();
    steps.add(newSlice(values.size(), element));
    for (int i = 0; i < values.size(); i++) {
      setElement(steps, i, Conversions.assigned(values.get(i), element).value(), element);
    }
    return sequence(steps);
  }

  private Node indexed(Expr.Composite literal, Type type) {
    Type element = Layout.elementType(type);
    List<Node> steps = new ArrayList<>();
    long index = 0;
    long length = 0;
    for (Expr e : literal.elements()) {
      if (e instanceof Expr.KeyValue pair) {
        index = Objects.requireNonNull(ConstantValues.integer(fn, pair.key()));
      }
      setElement(steps, index++, fn.expressions.value(valueOf(e), element), element);
      length = Math.max(length, index);
    }
    steps.add(0, Layout.isAggregate(type) ? fn.zero(type).value() : newSlice(length, element));
    return sequence(steps);
  }

  private Node newSlice(long length, Type element) {
    return op(Op.MAKE_SLICE, fn.describe(element), word(length), word(length));
  }

  private void setElement(List<Node> steps, long index, Node value, Type element) {
    if (isZero(value)) {
      return;
    }
    if (element.underlying() instanceof ArrayType) {
      Node row = op(Op.ELEM_AGGREGATE, fn.describe(element), op(Op.DUP), word(index));
      steps.add(op(Op.ASSIGN, fn.describe(element), row, value));
    } else {
      steps.add(Place.ArrayPart.set(op(Op.DUP), word(index), value, element));
    }
  }

  private Node struct(Expr.Composite literal, StructType struct) {
    List<Expr> elements = literal.elements();
    int[] indexes = new int[elements.size()];
    boolean inFieldOrder = true;
    for (int i = 0; i < indexes.length; i++) {
      indexes[i] =
          elements.get(i) instanceof Expr.KeyValue pair
              ? struct.indexOf(((Expr.Name) pair.key()).id())
              : i;
      inFieldOrder &= i == 0 || indexes[i - 1] < indexes[i];
    }
    List<StructField> fields = struct.fields();
    Map<Integer, Node> given = new HashMap<>();
    Pins pins = new Pins(fn.body);
    for (int i = 0; i < indexes.length; i++) {
      StructField field = fields.get(indexes[i]);
      Node value = fn.expressions.value(valueOf(elements.get(i)), field.type());
      if (field.name().equals("_")) {
        value = sequence(op(Op.POP, value), fn.zero(field.type()).value());
      } else if (!inFieldOrder && !value.isStable()) {
        value = pins.keep(value, Layout.kind(field.type()));
      }
      given.put(indexes[i], value);
    }
    List<Node> values = new ArrayList<>();
    for (StructField field : fields) {
      Node value = given.get(values.size());
      values.add(value != null ? value : fn.zero(field.type()).value());
    }
    return pins.then(op(Op.STRUCT, new Constant.Shape(Layout.shape(struct)), values));
  }

  private Node map(Expr.Composite literal, Type type) {
    Node made = op(Op.MAKE_MAP, fn.describe(type), word(literal.elements().size()));
    if (literal.elements().isEmpty()) {
      return made;
    }
    Local local = fn.body.scopedLocal(Kind.REF);
    Operand map = fn.owned(load(local), type);
    List<Node> steps = new ArrayList<>();
    steps.add(store(local, made));
    for (Expr e : literal.elements()) {
      Expr.KeyValue pair = (Expr.KeyValue) e;
      Place entry = MapEntry.of(map, fn.expressions.operand(pair.key()));
      Operand value = Conversions.assigned(fn.expressions.operand(pair.value()), entry.type);
      steps.add(entry.write(value).at(fn.line(pair.pos())));
    }
    steps.add(map.read());
    return ordered("r", steps);
  }

  private static Expr valueOf(Expr element) {
    return element instanceof Expr.KeyValue pair ? pair.value() : element;
  }
}
