package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.PointerType;
import dev.gmpgo.compiler.types.StructField;
import dev.gmpgo.compiler.types.StructType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Field;
import dev.gmpgo.grammar.tree.Literals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks struct types. */
final class Structs {
  private final Env env;

  Structs(Env env) {
    this.env = env;
  }

  StructType type(Expr.StructType e) {
    List<StructField> fields = new ArrayList<>();
    Map<String, Expr.Name> seen = new HashMap<>();
    Type type = BasicType.INVALID;
    Field previous = null;
    for (Field field : e.fields()) {
      if (previous == null || !Signatures.sharesType(previous, field)) {
        type = env.types.valueType(field.type());
      }
      previous = field;
      boolean embedded = field.name() == null;
      Expr.Name name = embedded ? embeddedName(field.type()) : field.name();
      if (name == null) {
        env.error(field, "invalid embedded field type %s", field.type());
        continue;
      }
      Expr.Name other = name.id().equals("_") ? null : seen.putIfAbsent(name.id(), name);
      if (other != null) {
        env.error(
            name,
            "%s redeclared%s",
            name,
            Env.otherDeclaration(name.id(), env.file.source.describe(other.pos())));
        continue;
      }
      if (embedded) {
        checkEmbedded(field.type(), type);
      }
      String tag = field.tag() == null ? "" : Literals.string(field.tag().text());
      fields.add(new StructField(name.id(), env.unit.pkg, type, embedded, tag));
    }
    return new Limits(env).struct(e, new StructType(fields));
  }

  private static Expr.@Nullable Name embeddedName(Expr type) {
    Expr base = Receivers.Parts.of(type).base();
    if (base instanceof Expr.Selector qualified) {
      return qualified.name();
    }
    return base instanceof Expr.Name name ? name : null;
  }

  private void checkEmbedded(Expr at, Type type) {
    env.unit.later(
        new Runnable() {
          @Override
          public void run() {
            Type base = type instanceof PointerType pointer ? pointer.element() : type;
            Type u = base.underlying();
            if (u == BasicType.UNSAFE_POINTER) {
              env.error(at, "embedded field type cannot be unsafe.Pointer");
            } else if (u instanceof PointerType) {
              env.error(at, "embedded field type cannot be a pointer");
            } else if (u instanceof TypeParam) {
              env.error(at, "embedded field type cannot be a (pointer to a) type parameter");
            } else if (u instanceof InterfaceType && base != type) {
              env.error(at, "embedded field type cannot be a pointer to an interface");
            }
          }
        });
  }
}
