package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.assertType;
import static dev.gmpgo.compiler.ir.Nodes.bool;
import static dev.gmpgo.compiler.ir.Nodes.choice;
import static dev.gmpgo.compiler.ir.Nodes.nil;
import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.ordered;
import static dev.gmpgo.compiler.ir.Nodes.sequence;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.check.Facts;
import dev.gmpgo.compiler.check.Selection;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.TupleType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;

/** Lowers expressions, leaving operators, calls and literals to their own classes. */
final class Expressions {
  private final FunctionLowering fn;
  private final Facts facts;

  Expressions(FunctionLowering fn, Facts facts) {
    this.fn = fn;
    this.facts = facts;
  }

  /** The value, to look at. */
  Node read(Expr e) {
    return operand(e).read();
  }

  /** The value, to keep in a variable of the given type. */
  Node value(Expr e, Type type) {
    return Conversions.assigned(operand(e), type).value();
  }

  Operand operand(Expr expression) {
    Operand constant = ConstantValues.of(fn, expression);
    if (constant != null) {
      return constant;
    }
    Expr e = expression.unparen();
    Operand operand = variableOrValue(e);
    if (operand instanceof Place place) {
      return place.denotedBy(e);
    }
    operand.read().at(fn.line(e.pos()));
    return fn.stops == null ? operand : fn.stops.after(e, operand);
  }

  private Operand variableOrValue(Expr e) {
    Expr.Name function = fn.calls.declaredFunction(e);
    if (function != null) {
      return fn.owned(op(Op.FUNC, fn.calls.callee(function, e)), fn.typeOf(e));
    } else if (e instanceof Expr.Name name) {
      return name(name);
    } else if (e instanceof Expr.Selector selector) {
      return selector(selector);
    } else if (e instanceof Expr.Call call) {
      return fn.calls.result(call);
    } else if (e instanceof Expr.Binary binary) {
      return fn.owned(binary(binary), fn.typeOf(e));
    } else if (e instanceof Expr.Index index) {
      return index(operand(index.operand()), index.indices().get(0));
    } else if (e instanceof Expr.Unary unary) {
      return unary(unary);
    } else if (e instanceof Expr.Slice slice) {
      return fn.owned(FunctionLowering.inOrder(slice(slice), fn.typeOf(e)), fn.typeOf(e));
    } else if (e instanceof Expr.Composite literal) {
      return fn.composites.literal(literal, fn.typeOf(e));
    } else if (e instanceof Expr.FuncLit literal) {
      return fn.owned(fn.literal(facts.function(literal)), fn.typeOf(e));
    } else if (e instanceof Expr.Assert assertion) {
      Operand iface = operand(assertion.operand());
      Type type = fn.typeOf(assertion.type());
      Node checked = assertType(fn.describe(type), iface.description(), iface.read());
      return Conversions.unboxed(fn, ordered(Kind.REF, checked), type);
    }
    throw new IllegalArgumentException("not a value: " + Printer.text(e));
  }

  private Operand name(Expr.Name name) {
    if (!(facts.use(name) instanceof VarSymbol variable)) {
      return fn.owned(nil(), fn.typeOf(name));
    }
    Place place = fn.variables.place(variable);
    return place.isAggregate() && fn.pkg.isUnchanging(variable)
        ? fn.borrowed(place.read(), place.type)
        : place;
  }

  private Operand selector(Expr.Selector selector) {
    Selection selection = facts.selection(selector);
    if (selection == null) {
      return name(selector.name());
    }
    return switch (selection.kind()) {
      case FIELD -> follow(operand(selector.operand()), selection.member().path(), selector);
      case METHOD_VALUE -> fn.owned(fn.methods.value(selector), fn.typeOf(selector));
      case METHOD_EXPRESSION -> fn.owned(fn.methods.expression(selector), fn.typeOf(selector));
    };
  }

  /** Selects each field in turn, through any pointers. */
  static Operand follow(Operand from, List<Integer> fields, Expr.Selector selector) {
    Operand current = from;
    for (int index : fields) {
      Operand struct = throughPointer(current, selector);
      current =
          struct instanceof SplitStruct split
              ? split.part(index)
              : new Place.StructPart(struct, (StructType) struct.type.underlying(), index)
                  .denotedBy(selector);
    }
    return current;
  }

  /** What the operand points to if it is a pointer, or else the operand. */
  static Operand throughPointer(Operand operand, Expr user) {
    return operand.type.underlying() instanceof PointerType pointer
        ? new Place.Pointee(operand.fn, operand.read(), pointer.element()).denotedBy(user)
        : operand;
  }

  private Operand index(Operand indexed, Expr index) {
    return switch (Layout.typeKind(indexed.type)) {
      case MAP -> MapEntry.of(indexed, operand(index));
      case STRING ->
          fn.owned(
              op(Op.STR_INDEX, indexed.read(), subscript(position(index), Op.STR_LEN)),
              BasicType.BYTE);
      default -> new Place.ArrayPart(throughPointer(indexed, index), position(index));
    };
  }

  private Operand position(Expr index) {
    return fn.owned(
        count(index), facts.constantOf(index) != null ? BasicType.INT : fn.typeOf(index));
  }

  /** An index, to follow on the stack what it indexes, whose length the given instruction tells. */
  static Node subscript(Operand index, int lengthOpcode) {
    Node node = index.read();
    return Layout.isUnsigned64(index.type) && !Arithmetic.clearsTopBit(node)
        ? op(Op.CHECK_UNSIGNED, op(lengthOpcode, op(Op.DUP)), node)
        : node;
  }

  /** An index or a size, which may be a constant of any numeric type. */
  Node count(Expr e) {
    Long constant = ConstantValues.integer(fn, e);
    return constant != null ? word(constant) : read(e);
  }

  private Node slice(Expr.Slice e) {
    Operand sliced = throughPointer(operand(e.operand()), e);
    Node whole =
        fn.pointerUses.measuresDistances()
                && sliced.isAggregate()
                && sliced instanceof Place array
                && array.isInArrayField()
            ? array.measurableAddress()
            : sliced.read();
    if (e.low() == null && e.high() == null) {
      return whole;
    }
    boolean isString = Types.is(sliced.type, BasicType.IS_STRING);
    Pins pins = new Pins(fn.body);
    List<Node> bounds = new ArrayList<>(3);
    if (e.high() != null) {
      bounds.add(count(e.high()));
    } else {
      whole = pins.keep(whole, Kind.REF);
      bounds.add(op(isString ? Op.STR_LEN : Op.LEN, whole));
    }
    bounds.add(0, e.low() == null ? word(0) : count(e.low()));
    if (e.max() != null) {
      bounds.add(count(e.max()));
    }
    int unsigned = UnsignedBounds.among(fn, e, bounds);
    if (unsigned != 0) {
      whole = pins.keep(whole, Kind.REF);
      Node limit = op(isString ? Op.STR_LEN : Op.CAP, whole);
      UnsignedBounds.check(pins, bounds, unsigned, limit, isString || sliced.isAggregate());
    }
    Node low = bounds.get(0);
    Node high = bounds.get(1);
    int ofArray = sliced.isAggregate() ? 1 : 0;
    if (e.max() != null) {
      return pins.then(op(Op.SLICE_FULL, ofArray, whole, low, high, bounds.get(2)));
    }
    return pins.then(
        isString ? op(Op.STR_SLICE, whole, low, high) : op(Op.SLICE, ofArray, whole, low, high));
  }

  private Operand unary(Expr.Unary e) {
    Operand operand = operand(e.operand());
    if (e.op() == Operator.MUL) {
      return throughPointer(operand, e);
    } else if (e.op() == Operator.RECEIVE) {
      Type type = Layout.elementType(operand.type);
      List<Node> steps = List.of(op(Op.RECV, operand.read()), Channels.received(fn, type));
      return fn.owned(ordered(Layout.kinds(List.of(type)), steps), type);
    } else if (e.op() == Operator.AND) {
      if (!(operand instanceof Place place)) {
        return fn.owned(Composites.newVariable(operand), fn.typeOf(e));
      }
      return fn.owned(
          fn.pointerUses.mayBeMeasured(e) ? place.measurableAddress() : place.address(),
          fn.typeOf(e));
    }
    return fn.owned(Arithmetic.unary(e.op(), operand), fn.typeOf(e));
  }

  private Node binary(Expr.Binary e) {
    Operand left = operand(e.left());
    if (e.op() == Operator.AND_AND || e.op() == Operator.OR_OR) {
      Node right = read(e.right());
      right = fn.stops == null ? right : fn.stops.before(e.right(), right);
      return FunctionLowering.inOrder(
          e.op() == Operator.AND_AND
              ? choice(left.read(), right, bool(false))
              : choice(left.read(), bool(true), right),
          BasicType.BOOL);
    }
    return e.op().isComparison()
        ? Comparisons.compare(e.op(), left, operand(e.right()))
        : Arithmetic.binary(e.op(), left, rightOperand(e.op(), e.right()));
  }

  /** The right operand of an operator. That of a shift may be any constant that is whole. */
  Operand rightOperand(Operator operator, Expr e) {
    return operator.isShift() && facts.constantOf(e) != null
        ? fn.owned(count(e), BasicType.UINT)
        : operand(e);
  }

  /** Whether the expression gives no value or several. */
  boolean isTuple(Expr e) {
    return facts.typeOf(e) instanceof TupleType;
  }

  /** The values of a call, or of an expression used with comma-ok. */
  Tuple tuple(Expr expression) {
    Expr e = expression.unparen();
    List<Type> types;
    Node code;
    if (e instanceof Expr.Call call) {
      types = ((TupleType) fn.typeOf(call)).elements();
      code = fn.calls.invocation(call).node();
    } else if (e instanceof Expr.Index index) {
      MapEntry entry = MapEntry.of(operand(index.operand()), operand(index.indices().get(0)));
      entry.denotedBy(index);
      types = List.of(entry.type, BasicType.BOOL);
      code = entry.readWithPresence();
    } else if (e instanceof Expr.Unary receive) {
      Operand channel = operand(receive.operand());
      Tuple outcome = Channels.outcome(fn, Layout.elementType(channel.type));
      types = outcome.types();
      code = ordered(Layout.kinds(types), List.of(op(Op.RECV, channel.read()), outcome.code()));
    } else {
      Expr.Assert assertion = (Expr.Assert) e;
      types = List.of(fn.typeOf(assertion.type()), BasicType.BOOL);
      code = tryAssertion(read(assertion.operand()), types.get(0));
    }
    return new Tuple(code.at(fn.line(e.pos())), types);
  }

  private Node tryAssertion(Node iface, Type type) {
    Pins pins = new Pins(fn.body);
    Node kept = pins.keep(iface, Kind.REF);
    return pins.then(
        choice(
            op(Op.IS_TYPE, fn.describe(type), kept),
            sequence(Conversions.unboxed(fn, kept, type).value(), bool(true)),
            sequence(fn.zero(type).value(), bool(false))));
  }

  /** The values of a list of expressions, which may be one tuple that {@code pins} then saves. */
  List<Operand> operands(List<Expr> expressions, Pins pins) {
    if (expressions.size() == 1 && isTuple(expressions.get(0))) {
      return pins.keep(fn, tuple(expressions.get(0)));
    }
    List<Operand> operands = new ArrayList<>();
    for (Expr e : expressions) {
      operands.add(operand(e));
    }
    return operands;
  }
}
