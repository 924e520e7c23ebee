package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.FuncType;
import dev.gmpgo.compiler.types.GoPackage;
import dev.gmpgo.compiler.types.ImportSymbol;
import dev.gmpgo.compiler.types.Member;
import dev.gmpgo.compiler.types.Members;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Symbol;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeSymbol;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks {@code x.name}: a qualified name, a field, a method value or a method expression. */
final class Selectors {
  private final Env env;

  Selectors(Env env) {
    this.env = env;
  }

  boolean isQualified(Expr.Selector e) {
    return e.operand() instanceof Expr.Name qualifier
        && env.lookup(qualifier.id()) instanceof ImportSymbol;
  }

  Operand check(Expr.Selector e) {
    if (e.operand() instanceof Expr.Name qualifier
        && env.lookup(qualifier.id()) instanceof ImportSymbol imported) {
      env.use(qualifier, imported);
      env.file.noteUse(qualifier.id());
      return qualified(e, imported.imported());
    }
    Operand x = env.expressions.any(e.operand());
    if (x.mode == Operand.Mode.BUILTIN) {
      return env.error(e.pos(), "invalid use of %s in selector expression", x);
    }
    x = env.expressions.valueOrType(x);
    if (x.isInvalid()) {
      return x;
    }
    Member member = Members.lookup(x.type, e.name().id(), env.unit.pkg);
    if (member == null) {
      return missing(e, x.type);
    }
    FuncSymbol method = member.method();
    if (method != null) {
      env.use(e.name(), method);
      env.dependOn(method.origin());
    }
    return x.mode == Operand.Mode.TYPE
        ? methodExpression(e, x.type, member)
        : memberOfValue(e, x, member);
  }

  private Operand qualified(Expr.Selector e, GoPackage pkg) {
    Expr.Name name = e.name();
    if (env.file.isStandIn(pkg)) {
      return Operand.invalid();
    }
    Symbol symbol = pkg.lookup(name.id());
    if (symbol != null && Symbol.isExported(name.id())) {
      return env.expressions.referenceTo(name, symbol);
    } else if (env.unit.checker.importer.isUnsupported(pkg, name.id())) {
      return env.error(
          name, "%s is not supported by gmpgo%s", e, env.unit.checker.importer.remedy());
    }
    List<String> exported = new ArrayList<>();
    for (String each : pkg.names()) {
      if (Symbol.isExported(each)) {
        exported.add(each);
      }
    }
    String other = Spelling.inOtherCase(name.id(), exported);
    if (other != null) {
      return env.error(name, "undefined: %s (but have %s)", e, other);
    } else if (symbol != null && !pkg.isLoadedPiecemeal()) {
      return env.error(name, "name %s not exported by package %s", name, pkg.name());
    }
    return env.undefined(name, env.text("undefined: %s", e), exported);
  }

  private Operand memberOfValue(Expr.Selector e, Operand x, Member member) {
    boolean addressable = x.mode == Operand.Mode.VARIABLE || member.indirect();
    if (member.field() != null) {
      env.facts.selections.put(e, new Selection(Selection.Kind.FIELD, x.type, member));
      return new Operand(addressable ? Operand.Mode.VARIABLE : Operand.Mode.VALUE, member.type());
    } else if (!addressable && !member.isInMethodSet()) {
      return env.error(e.name(), "cannot call pointer method %s on %s", e.name(), x.type);
    }
    env.facts.selections.put(e, new Selection(Selection.Kind.METHOD_VALUE, x.type, member));
    return Operand.value(member.type());
  }

  private Operand methodExpression(Expr.Selector e, Type receiver, Member member) {
    Expr.Name name = e.name();
    if (member.field() != null) {
      return env.error(name, "%s undefined (type %s has no method %s)", e, receiver, name);
    } else if (!member.isInMethodSet()) {
      return env.error(
          name,
          "invalid method expression %s.%s (needs pointer receiver (*%s).%s)",
          receiver,
          name,
          receiver,
          name);
    }
    if (!(member.type() instanceof FuncType method)) {
      return Operand.invalid();
    }
    env.facts.selections.put(e, new Selection(Selection.Kind.METHOD_EXPRESSION, receiver, member));
    List<Type> params = new ArrayList<>(method.params());
    params.add(0, receiver);
    return Operand.value(new FuncType(params, method.results(), method.isVariadic()));
  }

  private Operand missing(Expr.Selector e, Type type) {
    Expr.Name name = e.name();
    if (Members.shallowest(type, name.id(), env.unit.pkg).size() > 1) {
      return env.error(name, "ambiguous selector %s", e);
    } else if (Members.embedsInvalid(type)) {
      return Operand.invalid();
    } else if (Implementations.isInterfacePointer(type)) {
      return env.error(
          name, "%s undefined (%s)", e, new Implementations(env).describeInterfacePointer(type));
    } else if (reportUnsupported(type, name)) {
      return Operand.invalid();
    }
    String why = env.text("type %s has no field or method %s", type, name);
    Member near = inAnyCase(type, name.id());
    if (near != null) {
      String what = near.field() != null ? "field" : "method";
      boolean hidden = !Symbol.isExported(near.name()) && near.pkg() != env.unit.pkg;
      why =
          near.name().equals(name.id())
              ? env.text("cannot refer to unexported %s %s", what, name)
              : env.text(
                  "%s, but does have %s%s %s", why, hidden ? "unexported " : "", what, near.name());
    }
    return env.undefined(
        name, env.text("%s undefined (%s)", e, why), near != null ? Set.of() : Members.names(type));
  }

  /** Says so, if the type has such a member in real Go but not in our library. */
  boolean reportUnsupported(Type type, Expr.Name member) {
    for (Type reached : Members.embeddedTypes(type)) {
      if (reached instanceof NamedType named) {
        TypeSymbol owner = named.symbol();
        if (env.unit.checker.importer.isUnsupported(
            owner.pkg(), owner.name() + "." + member.id())) {
          env.error(
              member,
              "%s.%s.%s is not supported by gmpgo%s",
              owner.pkg().name(),
              owner,
              member,
              env.unit.checker.importer.remedy());
          return true;
        }
      }
    }
    return false;
  }

  /** A member of any package whose name differs at most in case. */
  private static @Nullable Member inAnyCase(Type type, String name) {
    for (String candidate : Members.names(type)) {
      if (candidate.equalsIgnoreCase(name)) {
        for (Type reached : Members.embeddedTypes(type)) {
          Member member =
              reached instanceof NamedType named
                  ? Members.lookup(type, candidate, named.symbol().pkg())
                  : Members.lookup(type, candidate, Universe.PACKAGE);
          if (member != null) {
            return member;
          }
        }
      }
    }
    return null;
  }
}
