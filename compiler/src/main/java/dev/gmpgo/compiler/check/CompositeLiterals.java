package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.ArrayType;
import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.SliceType;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks struct, array, slice and map literals. */
final class CompositeLiterals {
  private static final String MIXTURE =
      "mixture of field:value and value elements in struct literal";

  private final Env env;

  CompositeLiterals(Env env) {
    this.env = env;
  }

  /** Checks a literal; an enclosing one may imply its type, or a pointer to its type. */
  Operand check(Expr.Composite e, @Nullable Type implied) {
    Expr written = e.type();
    if (written instanceof Expr.ArrayType open && open.length() == null) {
      Type element = env.types.valueType(open.element());
      Type type = new ArrayType(indexed(e.elements(), element, Indexing.UNBOUNDED), element);
      env.expressions.recordType(open, type);
      return Operand.value(new Limits(env).array(open, (ArrayType) type));
    }
    Type type = written != null ? env.types.type(written) : implied;
    if (type == null) {
      env.expressions.use(e.elements());
      return env.error(e, "missing type in composite literal");
    }
    Type base =
        written == null && Types.core(type) instanceof PointerType pointer
            ? pointer.element()
            : type;
    Type core = Types.core(base);
    if (core instanceof StructType struct) {
      struct(e, base, struct);
    } else if (core instanceof ArrayType array) {
      indexed(e.elements(), array.element(), array.length());
    } else if (core instanceof SliceType slice) {
      indexed(e.elements(), slice.element(), Indexing.UNBOUNDED);
    } else if (core instanceof MapType map) {
      map(e.elements(), map);
    } else {
      env.expressions.use(e.elements());
      return core == BasicType.INVALID
          ? Operand.invalid()
          : env.error(
              e,
              "invalid composite literal%s type %s%s",
              written == null ? " element" : "",
              type,
              core == null ? " (no common underlying type)" : "");
    }
    return Operand.value(type);
  }

  private void struct(Expr.Composite e, Type type, StructType struct) {
    if (e.elements().isEmpty()) {
      return;
    } else if (e.elements().get(0) instanceof Expr.KeyValue) {
      keyedFields(e.elements(), type, struct);
      return;
    }
    List<StructField> fields = struct.fields();
    for (int i = 0; i < e.elements().size(); i++) {
      Expr element = e.elements().get(i);
      if (element instanceof Expr.KeyValue) {
        env.error(element, MIXTURE);
        continue;
      }
      Operand x = env.expressions.value(element);
      if (i >= fields.size()) {
        env.error(element, "too many values in struct literal of type %s", type);
        return;
      } else if (isHidden(fields.get(i))) {
        env.error(
            element,
            "implicit assignment to unexported field %s in struct literal of type %s",
            fields.get(i).name(),
            type);
      } else {
        env.assignments.assign(x, fields.get(i).type(), "struct literal");
      }
    }
    if (e.elements().size() < fields.size()) {
      env.error(e.rbrace(), "too few values in struct literal of type %s", type);
    }
  }

  private boolean isHidden(StructField field) {
    return field.pkg() != env.unit.pkg && !Symbol.isExported(field.name());
  }

  private void keyedFields(List<Expr> elements, Type type, StructType struct) {
    BitSet given = new BitSet();
    for (Expr element : elements) {
      if (!(element instanceof Expr.KeyValue pair)) {
        env.error(element, MIXTURE);
        continue;
      }
      Operand x = env.expressions.value(pair.value());
      if (!(pair.key() instanceof Expr.Name name)) {
        env.error(pair, "invalid field name %s in struct literal", pair.key());
        continue;
      }
      int index = Expressions.isBlank(name) ? -1 : struct.indexOf(name.id());
      if (index < 0 || isHidden(struct.fields().get(index))) {
        unknownField(name, type, struct);
        continue;
      }
      env.assignments.assign(x, struct.fields().get(index).type(), "struct literal");
      if (given.get(index)) {
        env.error(pair, "duplicate field name %s in struct literal", name);
      }
      given.set(index);
    }
  }

  private void unknownField(Expr.Name name, Type type, StructType struct) {
    if (new Selectors(env).reportUnsupported(type, name)) {
      return;
    }
    String unknown = env.text("unknown field %s in struct literal of type %s", name, type);
    List<String> names = new ArrayList<>();
    for (StructField field : struct.fields()) {
      if (field.name().equals(name.id()) && !Expressions.isBlank(name)) {
        env.error(
            name, "cannot refer to unexported field %s in struct literal of type %s", name, type);
        return;
      } else if (field.name().equalsIgnoreCase(name.id()) && !Expressions.isBlank(name)) {
        env.error(
            name,
            "%s, but does have %s%s",
            unknown,
            isHidden(field) ? "unexported " : "",
            field.name());
        return;
      }
      names.add(field.name());
    }
    env.undefined(name, unknown, names);
  }

  /** Checks the elements of an array or slice, and returns the length that they need. */
  private long indexed(List<Expr> elements, Type type, long bound) {
    Set<Long> taken = hasKeys(elements) ? new HashSet<>() : null;
    long index = 0;
    long length = 0;
    for (Expr element : elements) {
      Expr value = element;
      boolean placed = index < bound;
      if (element instanceof Expr.KeyValue pair) {
        long key = new Indexing(env).checkIndex(pair.key(), bound);
        if (key == Indexing.VARIABLE) {
          env.error(pair, "index %s must be integer constant", pair.key());
        }
        placed = key >= 0;
        index = placed ? key : index;
        value = pair.value();
      } else if (!placed) {
        env.error(element, "index %s is out of bounds (>= %s)", index, bound);
      }
      if (placed && taken != null && !taken.add(index)) {
        env.error(element, "duplicate index %s in array or slice literal", index);
      }
      index = index == Long.MAX_VALUE ? index : index + 1;
      length = Math.max(length, index);
      element(value, type, "array or slice literal");
    }
    return length;
  }

  private static boolean hasKeys(List<Expr> elements) {
    for (Expr element : elements) {
      if (element instanceof Expr.KeyValue) {
        return true;
      }
    }
    return false;
  }

  private void map(List<Expr> elements, MapType map) {
    DistinctConstants keys = new DistinctConstants();
    for (Expr element : elements) {
      if (!(element instanceof Expr.KeyValue pair)) {
        env.error(element, "missing key in map literal");
        continue;
      }
      Operand key = element(pair.key(), map.key(), "map literal");
      if (key.isConstant() && keys.add(key) != null) {
        env.error(pair, "duplicate key %s in map literal", key.constant());
      }
      element(pair.value(), map.value(), "map literal");
    }
  }

  private Operand element(Expr e, Type type, String context) {
    Operand x =
        e instanceof Expr.Composite inner && inner.type() == null
            ? env.expressions.record(e, check(inner, type))
            : env.expressions.value(e);
    env.assignments.assign(x, type, context);
    return x;
  }
}
