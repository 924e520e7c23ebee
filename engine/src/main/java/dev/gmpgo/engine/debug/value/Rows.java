package dev.gmpgo.engine.debug.value;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.ChanView;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.type.Field;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the rows of values, whose parts are read only when they are asked for. */
public final class Rows {
  /** A string that is asked for by itself is shown up to this length. */
  private static final int MOST_BYTES_ALONE = 4096;

  private final Locks locks;
  private final Variables variables;

  public Rows(Locks locks, Variables variables) {
    this.variables = variables;
    this.locks = locks;
  }

  /** A variable that an inner one hides has its name in parentheses. */
  public Row of(Variables.Variable variable) {
    String name = variable.isHidden() ? "(" + variable.name() + ")" : variable.name();
    Value value = variable.value();
    return value == null
        ? Row.note(name, "(collected)")
        : of(name, variable.isHidden() || name.startsWith("~") ? "" : name, value);
  }

  /** The row of what the user has asked for. */
  public Row ofExpression(Expression asked, Value value) {
    boolean isOperation = asked.tree() instanceof Expr.Unary || asked.tree() instanceof Expr.Binary;
    String expression = isOperation ? "(" + asked.text() + ")" : asked.text();
    if (value.kind() != TypeKind.STRING) {
      return of(expression, expression, value);
    }
    String text = Spelling.quote(Str.orEmpty((Str) value.ref()), MOST_BYTES_ALONE);
    return new Row(expression, text, Spelling.typeOf(value), expression, null, 0, null);
  }

  /** As it would stand inside another value. */
  public String text(Value value) {
    return Spelling.of(value, locks, variables);
  }

  private Row of(String name, String expression, Value value) {
    String text = text(value);
    int count = value.isSequence() || value.kind() == TypeKind.MAP ? value.length() : 0;
    if (value.isUnsigned()) {
      text += " = 0x" + Long.toHexString(value.word());
    }
    Row.Pages pages =
        value.isSequence()
            ? (first, most) -> elements(value, expression, first, most)
            : (first, most) -> entries(value, expression, first, most);
    return new Row(
        name,
        text,
        Spelling.typeOf(value),
        expression,
        named(value, expression),
        count,
        count > 0 ? pages : null);
  }

  private @Nullable Supplier<List<Row>> named(Value value, String of) {
    if (value.ref() == null) {
      return null;
    }
    return switch (value.kind()) {
      case STRUCT ->
          Locks.isMutex(value.type())
              ? () -> mutex(value)
              : value.type().fields().isEmpty() ? null : () -> fields(value, of);
      case POINTER -> () -> List.of(of("", within("(*", of, ")"), value.pointee()));
      case INTERFACE -> () -> List.of(of("data", within("", of, ".(data)"), value.held()));
      case CHAN -> () -> channel(value);
      case MAP -> value.length() == 0 ? null : () -> List.of(lengthOf(value, of));
      case SLICE, ARRAY ->
          value.length() > 0 && Conversions.isText(value.type())
              ? () -> List.of(asText(value))
              : null;
      case FUNC -> variables.captured(value).isEmpty() ? null : () -> captured(value, of);
      case COMPLEX64, COMPLEX128 -> () -> complex(value);
      default -> null;
    };
  }

  private List<Row> fields(Value struct, String of) {
    List<Row> rows = new ArrayList<>();
    for (Field field : struct.type().fields()) {
      rows.add(of(field.name(), within("", of, "." + field.name()), struct.field(rows.size())));
    }
    return rows;
  }

  private List<Row> captured(Value closure, String of) {
    List<Row> rows = new ArrayList<>();
    variables
        .captured(closure)
        .forEach((name, value) -> rows.add(of(name, within("", of, "." + name), value)));
    return rows;
  }

  private List<Row> elements(Value sequence, String of, int first, int count) {
    List<Row> rows = new ArrayList<>();
    for (int i = first; i < first + count; i++) {
      rows.add(of("[" + i + "]", within("", of, "[" + i + "]"), sequence.element(i)));
    }
    return rows;
  }

  /** An entry takes one row if its key or its value is simple, and otherwise two. */
  private List<Row> entries(Value map, String of, int first, int count) {
    List<Row> rows = new ArrayList<>();
    int number = first;
    for (int entry : map.entries(first, count)) {
      Row key = of("[key " + number + "]", "", map.keyAt(entry));
      String index = text(map.keyAt(entry));
      Row value =
          of(
              "[val " + number++ + "]",
              key.hasParts() ? "" : within("", of, "[" + index + "]"),
              map.valueAt(entry));
      if (key.hasParts() && value.hasParts()) {
        rows.add(key);
        rows.add(value);
      } else {
        Row parts = key.hasParts() ? key : value;
        rows.add(
            new Row(
                key.text(),
                value.text(),
                key.type() + ": " + value.type(),
                value.expression(),
                parts.named(),
                parts.indexedCount(),
                parts.indexed()));
      }
    }
    return rows;
  }

  private Row lengthOf(Value map, String of) {
    Value length = Value.computed(map.type().types.basic(TypeKind.INT), map.length(), null);
    return of("len()", within("len(", of, ")"), length);
  }

  /** No more is converted than can be shown, whatever the size of a buffer. */
  private Row asText(Value sequence) {
    Type string = sequence.type().types.basic(TypeKind.STRING);
    int shown = Math.min(sequence.length(), MOST_BYTES_ALONE);
    Slice start = Slice.sliceFull((Slice) sequence.ref(), 0, shown, shown, false);
    return of("string()", "", Value.computed(string, 0, Conversions.text(sequence.type(), start)));
  }

  private List<Row> complex(Value value) {
    return List.of(
        of("real", "", value.part(/* imaginary= */ false)),
        of("imaginary", "", value.part(/* imaginary= */ true)));
  }

  private List<Row> channel(Value value) {
    ChanView view = new ChanView((Chan) requireNonNull(value.ref()));
    Type elem = value.type().elem();
    Row.Pages buffered =
        (first, count) -> {
          List<Row> rows = new ArrayList<>();
          for (int i = first; i < first + count; i++) {
            rows.add(of("[" + i + "]", "", Value.computed(elem, view.word(i), view.ref(i))));
          }
          return rows;
        };
    int count = view.chan().isTimer() ? 0 : value.length();
    StringJoiner text = new StringJoiner(",", "[", count > Row.FIRST_PAGE ? ",...]" : "]");
    for (int i = 0; i < Math.min(count, Row.FIRST_PAGE); i++) {
      text.add(text(Value.computed(elem, view.word(i), view.ref(i))));
    }
    return List.of(
        new Row("buffer", text.toString(), "[]" + elem, "", null, count, buffered),
        Row.note("closed", String.valueOf(view.isClosed())),
        Row.note("waiting to receive", Locks.names(view.waiting(/* toSend= */ false))),
        Row.note("waiting to send", Locks.names(view.waiting(/* toSend= */ true))));
  }

  private List<Row> mutex(Value mutex) {
    return List.of(
        Row.note("held by", Locks.names(locks.holders(mutex))),
        Row.note("waiting", Locks.names(locks.waiters(mutex))));
  }

  private static String within(String before, String expression, String after) {
    return expression.isEmpty() ? "" : before + expression + after;
  }
}
