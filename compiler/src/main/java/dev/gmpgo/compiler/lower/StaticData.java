package dev.gmpgo.compiler.lower;

import dev.gmpgo.compiler.check.Initializer;
import dev.gmpgo.compiler.constant.BoolConstant;
import dev.gmpgo.compiler.constant.Constant;
import dev.gmpgo.compiler.constant.Constants;
import dev.gmpgo.compiler.constant.StringConstant;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.MapType;
import dev.gmpgo.compiler.types.NilSymbol;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.VarSymbol;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Operator;
import dev.gmpgo.vm.bytecode.Constant.Global;
import dev.gmpgo.vm.bytecode.Datum;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the package-level variables whose first value is a literal made only of constants. */
final class StaticData {
  private final PackageLowering pkg;
  private final Map<String, Datum> bySymbol = new LinkedHashMap<>();

  /** What stands for each variable that still has its datum when a later initializer reads it. */
  private final Map<VarSymbol, Datum.Alias> aliases = new HashMap<>();

  StaticData(PackageLowering pkg) {
    this.pkg = pkg;
  }

  Map<String, Datum> bySymbol() {
    return bySymbol;
  }

  /** Whether it has taken the initializer, which then needs no code. Offer them in order. */
  boolean take(Initializer initializer) {
    VarSymbol variable = initializer.variables().get(0);
    if (pkg.canGrow || initializer.variables().size() > 1 || Variables.isBlank(variable)) {
      return false;
    }
    Datum datum = of(initializer.value(), variable.type());
    if (datum == null || datum instanceof Datum.Word || datum instanceof Datum.Text) {
      return false;
    }
    bySymbol.put(Symbols.qualified(variable), datum);
    if (datum instanceof Datum.Alias alias && !pkg.survey.mayChange(variable)) {
      aliases.put(variable, alias);
    } else if (pkg.isUnchanging(variable) && !Layout.isAggregate(variable.type())) {
      Global global = new Global(Symbols.qualified(variable), pkg.descriptions.of(variable.type()));
      aliases.put(variable, new Datum.Alias(global));
    }
    return true;
  }

  /** Null if code must compute it. */
  private @Nullable Datum of(Expr e, Type type) {
    Type u = type.underlying();
    Constant constant = pkg.facts.constantOf(e);
    if (u instanceof InterfaceType) {
      return null;
    } else if (constant != null) {
      return ofConstant(constant, type);
    } else if (e instanceof Expr.Name name) {
      return pkg.facts.use(name) instanceof VarSymbol variable ? aliases.get(variable) : null;
    } else if (e instanceof Expr.Unary address && address.op() == Operator.AND) {
      return address.operand() instanceof Expr.Composite ? of(address.operand(), type) : null;
    } else if (e instanceof Expr.Composite literal) {
      Type made = u instanceof PointerType pointer ? pointer.element() : type;
      return made.underlying() instanceof MapType map
          ? ofMap(literal, map)
          : ofParts(literal, made);
    }
    return null;
  }

  private static @Nullable Datum ofConstant(Constant value, Type type) {
    if (value instanceof BoolConstant truth) {
      return new Datum.Word(truth.value() ? 1 : 0);
    } else if (value instanceof StringConstant string) {
      return new Datum.Text(string.latin1());
    }
    return switch (Layout.typeKind(type)) {
      case FLOAT32 -> ofFloat(Constants.real(value).floatValue());
      case FLOAT64 -> ofFloat(Constants.real(value).doubleValue());
      case COMPLEX64, COMPLEX128 -> null;
      default -> new Datum.Word(whole(value));
    };
  }

  private static Datum ofFloat(double value) {
    return new Datum.Word(Double.doubleToRawLongBits(value));
  }

  private @Nullable Datum ofParts(Expr.Composite literal, Type type) {
    List<Integer> indexes = new ArrayList<>();
    List<Datum> values = new ArrayList<>();
    long index = 0;
    long length = 0;
    for (Expr element : literal.elements()) {
      Expr value = element;
      if (element instanceof Expr.KeyValue pair) {
        index = indexOf(pair.key(), type);
        value = pair.value();
      }
      Type partType = partType(type, index);
      if (partType == null) {
        return null;
      }
      if (!(value instanceof Expr.Name name && pkg.facts.use(name) instanceof NilSymbol)) {
        Datum part = of(value, partType);
        if (part == null) {
          return null;
        }
        indexes.add((int) index);
        values.add(part);
      }
      length = Math.max(length, ++index);
    }
    int[] places = new int[indexes.size()];
    for (int i = 0; i < places.length; i++) {
      places[i] = indexes.get(i);
    }
    return new Datum.Parts((int) length, places, values);
  }

  private long indexOf(Expr key, Type type) {
    return type.underlying() instanceof StructType struct
        ? struct.indexOf(((Expr.Name) key).id())
        : whole(Objects.requireNonNull(pkg.facts.constantOf(key)));
  }

  /** Null for a blank field, which stays zero, and for an index that no slice can have. */
  private static @Nullable Type partType(Type type, long index) {
    if (type.underlying() instanceof StructType struct) {
      StructField field = struct.fields().get((int) index);
      return field.name().equals("_") ? null : field.type();
    }
    return index < Integer.MAX_VALUE ? Layout.elementType(type) : null;
  }

  private @Nullable Datum ofMap(Expr.Composite literal, MapType type) {
    List<Datum> keys = new ArrayList<>();
    List<Datum> values = new ArrayList<>();
    for (Expr element : literal.elements()) {
      Expr.KeyValue pair = (Expr.KeyValue) element;
      Datum key = pkg.facts.constantOf(pair.key()) == null ? null : of(pair.key(), type.key());
      Datum value = of(pair.value(), type.value());
      if (key == null || value == null) {
        return null;
      }
      keys.add(key);
      values.add(value);
    }
    return new Datum.Entries(keys, values);
  }

  private static long whole(Constant value) {
    return Objects.requireNonNull(Constants.toInt(value)).longValue();
  }
}
