package dev.gmpgo.engine.debug.value;

import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Literals;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.grammar.tree.Printer;
import dev.gmpgo.runtime.sched.RuntimeFault;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.type.Field;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import dev.gmpgo.vm.value.Cell;
import dev.gmpgo.vm.value.ElementPointer;
import dev.gmpgo.vm.value.FieldPointer;
import dev.gmpgo.vm.value.GoMap;
import dev.gmpgo.vm.value.Pointer;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions in the scope of one call. It calls no function of the program's. */
public final class Evaluator {
  private final Variables variables;
  private final @Nullable Call call;
  private final Types types;
  private @Nullable List<Variables.Variable> locals;

  /** With no call, it sees only the variables of packages. */
  public Evaluator(Variables variables, @Nullable Call call) {
    this.variables = variables;
    this.call = call;
    types = variables.types();
  }

  public Value evaluate(Expression expression) throws EvaluationException {
    try {
      return value(expression.tree());
    } catch (RuntimeFault fault) {
      throw new EvaluationException(fault.text());
    }
  }

  public boolean isTrue(Expression condition) throws EvaluationException {
    return truth(evaluate(condition));
  }

  private Value value(Expr whole) throws EvaluationException {
    Expr e = whole.unparen();
    if (e instanceof Expr.Name name) {
      return name(name.id());
    } else if (e instanceof Expr.Literal literal) {
      return literal(literal);
    } else if (e instanceof Expr.Selector selector) {
      return selector(selector);
    } else if (e instanceof Expr.Index index && index.indices().size() == 1) {
      return index(throughArrayPointer(value(index.operand())), value(index.indices().get(0)));
    } else if (e instanceof Expr.Slice slice) {
      return slice(slice);
    } else if (e instanceof Expr.Assert assertion) {
      return assertion(assertion);
    } else if (e instanceof Expr.Call use && !use.args().isEmpty()) {
      return call(use);
    } else if (e instanceof Expr.Unary unary) {
      return unary(unary.op(), value(unary.operand()));
    } else if (e instanceof Expr.Binary binary) {
      return binary(binary);
    }
    throw cannotRun(
        e instanceof Expr.Call use ? "a call of " + Printer.text(use.function()) : Printer.text(e));
  }

  private static EvaluationException cannotRun(String text) {
    return new EvaluationException(
        "cannot evaluate " + text + ": the debugger runs no code of the program's");
  }

  private Value name(String name) throws EvaluationException {
    Value found = find(name);
    if (found != null) {
      return found;
    }
    return switch (name) {
      case "true", "false" -> untyped(TypeKind.BOOL, name.equals("true") ? 1 : 0, null);
      case "nil" -> untyped(TypeKind.UNSAFE_POINTER, 0, null);
      default -> throw new EvaluationException("could not find symbol value for " + name);
    };
  }

  private @Nullable Value find(String name) throws EvaluationException {
    if (locals == null) {
      locals = variables.locals(call);
    }
    for (Variables.Variable local : locals) {
      if (!local.isHidden() && local.name().equals(name)) {
        if (local.value() == null) {
          throw new EvaluationException(name + " has been collected");
        }
        return local.value();
      }
    }
    return variables.global(ownPackage(), name);
  }

  private String ownPackage() {
    return call == null ? "main" : call.scopePrefix();
  }

  /** A package goes by its name or, as in Delve, by its path in quotes. Null if it is neither. */
  private @Nullable String packageOf(Expr e) throws EvaluationException {
    if (e instanceof Expr.Literal path && path.kind() == Expr.LiteralKind.STRING) {
      return GoPackage.prefixOf(new Str(Literals.stringBytes(path.text())).toString());
    }
    return e instanceof Expr.Name name && find(name.id()) == null ? name.id() : null;
  }

  private Value untyped(TypeKind kind, long word, @Nullable Object ref) {
    return new Value(types.basic(kind), word, ref, new Origin.Untyped());
  }

  private Value literal(Expr.Literal literal) throws EvaluationException {
    String digits = literal.text().replace("_", "").toLowerCase(Locale.ROOT);
    try {
      return switch (literal.kind()) {
        case INT -> {
          long word =
              digits.startsWith("0b") || digits.startsWith("0o") || digits.startsWith("0x")
                  ? Long.parseUnsignedLong(
                      digits.substring(2),
                      digits.charAt(1) == 'b' ? 2 : digits.charAt(1) == 'o' ? 8 : 16)
                  : Long.parseUnsignedLong(digits, digits.startsWith("0") ? 8 : 10);
          yield untyped(word < 0 ? TypeKind.UINT64 : TypeKind.INT, word, null);
        }
        case FLOAT ->
            untyped(TypeKind.FLOAT64, Double.doubleToRawLongBits(Double.parseDouble(digits)), null);
        case RUNE -> untyped(TypeKind.INT32, Literals.rune(literal.text()), null);
        case STRING -> untyped(TypeKind.STRING, 0, new Str(Literals.stringBytes(literal.text())));
        case IMAGINARY -> throw new EvaluationException("imaginary constants are not supported");
      };
    } catch (NumberFormatException e) {
      throw new EvaluationException(literal.text() + " is too large");
    }
  }

  private Value selector(Expr.Selector selector) throws EvaluationException {
    String name = selector.name().id();
    String pkg = packageOf(selector.operand());
    if (pkg != null) {
      Value global = variables.global(pkg, name);
      if (global == null) {
        throw new EvaluationException("could not find symbol value for " + Printer.text(selector));
      }
      return global;
    }
    Value operand = value(selector.operand());
    Value captured =
        operand.ref() instanceof Closure ? variables.captured(operand).get(name) : null;
    if (captured != null) {
      return captured;
    }
    // The shallowest field wins, so the search goes level by level.
    Set<Type> searched = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(List.of(operand));
    while (!pending.isEmpty()) {
      Value struct = pending.remove();
      boolean isOperand = searched.isEmpty();
      struct = struct.kind() == TypeKind.INTERFACE && isOperand ? followed(struct) : struct;
      if (struct.kind() == TypeKind.POINTER && (isOperand || struct.ref() != null)) {
        struct = followed(struct);
      }
      boolean isNew = struct.kind() == TypeKind.STRUCT && searched.add(struct.type());
      for (int i = 0; isNew && i < struct.type().fields().size(); i++) {
        Field field = struct.type().fields().get(i);
        if (field.name().equals(name)) {
          return struct.field(i);
        } else if (field.embedded()) {
          pending.add(struct.field(i));
        }
      }
    }
    throw new EvaluationException(Printer.text(selector.operand()) + " has no member " + name);
  }

  private static Value followed(Value value) throws EvaluationException {
    if (value.ref() == null) {
      throw new EvaluationException("nil pointer dereference");
    }
    return value.kind() == TypeKind.POINTER ? value.pointee() : value.held();
  }

  private static Value throughArrayPointer(Value value) throws EvaluationException {
    return value.kind() == TypeKind.POINTER && value.type().elem().kind == TypeKind.ARRAY
        ? followed(value)
        : value;
  }

  private Value index(Value operand, Value index) throws EvaluationException {
    if (operand.kind() == TypeKind.MAP) {
      Value key = Arithmetic.assigned(index, operand.type().key());
      GoMap map = (GoMap) operand.ref();
      int entry =
          key.type().isReference()
              ? GoMap.findRef(map, key.ref(), operand.type())
              : GoMap.findWord(map, key.word());
      if (entry == GoMap.ABSENT) {
        throw new EvaluationException("key not found");
      }
      return operand.valueAt(entry);
    }
    int at = bounded(index, lengthOfIndexed(operand) - 1);
    return operand.isSequence()
        ? operand.element(at)
        : Value.computed(types.basic(TypeKind.UINT8), Str.index((Str) operand.ref(), at), null);
  }

  private Value slice(Expr.Slice slice) throws EvaluationException {
    Value operand = throughArrayPointer(value(slice.operand()));
    int length = lengthOfIndexed(operand);
    int most = operand.isSequence() ? Slice.cap((Slice) operand.ref()) : length;
    int max = slice.max() == null ? most : bounded(value(slice.max()), most);
    int high = slice.high() == null ? length : bounded(value(slice.high()), max);
    int low = slice.low() == null ? 0 : bounded(value(slice.low()), high);
    if (!operand.isSequence()) {
      return Value.computed(operand.type(), 0, Str.slice((Str) operand.ref(), low, high));
    }
    Type type =
        operand.kind() == TypeKind.ARRAY ? types.sliceOf(operand.type().elem()) : operand.type();
    return Value.computed(type, 0, Slice.sliceFull((Slice) operand.ref(), low, high, max, false));
  }

  private static int lengthOfIndexed(Value value) throws EvaluationException {
    if (!value.isSequence() && value.kind() != TypeKind.STRING) {
      throw new EvaluationException("cannot index a value of type " + value.type());
    }
    return value.length();
  }

  private static int bounded(Value index, int most) throws EvaluationException {
    if (!index.isInteger()) {
      throw new EvaluationException("an index must be an integer, not " + index.type());
    } else if (index.word() < 0 || index.word() > most) {
      throw new EvaluationException("index out of bounds");
    }
    return (int) index.word();
  }

  /** Types are compared by their spelling. As in Delve, {@code x.(data)} fits any. */
  private Value assertion(Expr.Assert assertion) throws EvaluationException {
    Value operand = value(assertion.operand());
    String wanted = Printer.text(assertion.type());
    if (operand.kind() != TypeKind.INTERFACE) {
      throw new EvaluationException(Printer.text(assertion.operand()) + " is not an interface");
    }
    String held = operand.ref() == null ? "nil" : operand.held().type().toString();
    String pkg = call == null ? "main" : call.packagePrefix();
    String unqualified = held.replace(pkg.substring(pkg.lastIndexOf('/') + 1) + ".", "");
    if (operand.ref() == null
        || !(wanted.equals("data")
            || type(assertion.type()) == operand.held().type()
            || List.of(held, unqualified).contains(wanted))) {
      throw new EvaluationException(
          "interface conversion: " + operand.type() + " is " + held + ", not " + wanted);
    }
    return operand.held();
  }

  /** A conversion, or a built-in function that changes nothing. */
  private Value call(Expr.Call use) throws EvaluationException {
    String name = Printer.text(use.function().unparen());
    Type target = use.args().size() == 1 ? type(use.function()) : null;
    if (target == null && !Builtins.has(name)) {
      throw cannotRun("a call of " + name);
    }
    List<Value> arguments = new ArrayList<>();
    for (Expr argument : use.args()) {
      arguments.add(target == null ? throughArrayPointer(value(argument)) : value(argument));
    }
    return target != null
        ? Conversions.of(arguments.get(0), target)
        : Builtins.call(name, arguments);
  }

  /** The type that an expression denotes, if it is a name or a slice of or pointer to one. */
  private @Nullable Type type(Expr whole) throws EvaluationException {
    Expr e = whole.unparen();
    if (e instanceof Expr.SliceType slice) {
      Type element = type(slice.element());
      return element == null ? null : types.sliceOf(element);
    } else if (e instanceof Expr.Unary star && star.op() == Operator.MUL) {
      Type element = type(star.operand());
      return element == null ? null : types.pointerTo(element);
    } else if (e instanceof Expr.Selector selector) {
      String pkg = packageOf(selector.operand());
      return pkg == null ? null : variables.type(pkg, selector.name().id());
    } else if (e instanceof Expr.Name name) {
      Type own = variables.type(ownPackage(), name.id());
      return own != null ? own : predeclared(name.id());
    }
    return null;
  }

  private @Nullable Type predeclared(String name) {
    String plain = name.equals("byte") ? "uint8" : name.equals("rune") ? "int32" : name;
    for (TypeKind kind : TypeKind.values()) {
      if (kind.goName.equals(plain) && (kind.element != Element.REF || kind == TypeKind.STRING)) {
        return types.basic(kind);
      }
    }
    return null;
  }

  private Value unary(Operator op, Value operand) throws EvaluationException {
    if (op == Operator.MUL && operand.kind() == TypeKind.POINTER) {
      return followed(operand);
    }
    return op == Operator.AND ? address(operand) : Arithmetic.unary(op, operand);
  }

  /** Nothing can point to a variable of a frame, so a pointer to a copy of it is as good. */
  private Value address(Value operand) {
    Object pointer = operand.ref();
    if (!operand.type().isAggregate) {
      Cell copy = new Cell();
      copy.word = operand.word();
      copy.ref = operand.ref();
      pointer = copy;
      if (operand.origin() instanceof Origin.OnHeap place && !(place.owner() instanceof GoMap)) {
        pointer =
            place.owner() instanceof Pointer cell
                ? cell
                : place.owner() instanceof Struct struct
                    ? new FieldPointer(struct, place.slot())
                    : new ElementPointer(place.owner(), place.slot(), operand.type().element);
      }
    }
    return Value.computed(types.pointerTo(operand.type()), 0, pointer);
  }

  private Value binary(Expr.Binary binary) throws EvaluationException {
    Value left = value(binary.left());
    if (binary.op() != Operator.AND_AND && binary.op() != Operator.OR_OR) {
      return Arithmetic.binary(binary.op(), left, value(binary.right()));
    }
    boolean result = truth(left);
    result = result == (binary.op() == Operator.OR_OR) ? result : truth(value(binary.right()));
    return Value.computed(types.basic(TypeKind.BOOL), result ? 1 : 0, null);
  }

  private static boolean truth(Value value) throws EvaluationException {
    if (value.kind() != TypeKind.BOOL) {
      throw new EvaluationException("a condition must be a bool, not " + value.type());
    }
    return value.word() != 0;
  }
}
