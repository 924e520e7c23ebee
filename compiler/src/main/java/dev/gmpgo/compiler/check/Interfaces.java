package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.FuncSymbol;
import dev.gmpgo.compiler.types.Identity;
import dev.gmpgo.compiler.types.InterfaceType;
import dev.gmpgo.compiler.types.Members;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Structure;
import dev.gmpgo.compiler.types.Term;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.TypeParam;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.compiler.types.UnionType;
import dev.gmpgo.compiler.types.Universe;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Field;
import dev.gmpgo.grammar.tree.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Checks interface types, and the constraints of type parameters. */
final class Interfaces {
  private static final int MAX_TERMS = 100;

  private final Env env;

  Interfaces(Env env) {
    this.env = env;
  }

  InterfaceType type(Expr.InterfaceType e) {
    boolean outermost = !env.inInterface;
    env.inInterface = true;
    Map<FuncSymbol, FuncSymbol> methods = new TreeMap<>(Members.ORDER);
    List<Type> embedded = new ArrayList<>();
    List<Expr> embeddedSyntax = new ArrayList<>();
    for (Field element : e.elements()) {
      Expr.Name name = element.name();
      if (name == null) {
        embedded.add(element(element.type()));
        embeddedSyntax.add(element.type());
      } else if (name.id().equals("_")) {
        env.error(name, "methods must have a unique non-blank name");
      } else {
        FuncSymbol method = env.define(name, new FuncSymbol(name.id(), env.unit.pkg, null));
        method.setType(env.types.type(element.type()));
        FuncSymbol other = methods.putIfAbsent(method, method);
        if (other != null) {
          reportDuplicate(name, other);
        }
      }
    }
    env.inInterface = !outermost;

    InterfaceType type = new InterfaceType(List.copyOf(methods.keySet()), embedded, false);
    if (!embedded.isEmpty() && !env.unit.isTrusted()) {
      env.unit.later(
          new Runnable() {
            @Override
            public void run() {
              checkEmbedded(type, embeddedSyntax, methods);
            }
          });
    }
    if (outermost && !env.unit.isTrusted()) {
      env.unit.later(
          new Runnable() {
            @Override
            public void run() {
              if (isCyclic(type, new HashSet<>(), new HashSet<>())) {
                env.lateError(
                    e,
                    "invalid recursive type: anonymous interface refers to itself (see"
                        + " https://go.dev/issue/56103)");
              }
            }
          });
    }
    return type;
  }

  /** Whether the type leads to one that mentions itself other than through a defined type. */
  private static boolean isCyclic(Type type, Set<Type> entered, Set<Type> left) {
    if (type instanceof NamedType || !entered.add(type)) {
      return entered.contains(type) && !left.contains(type);
    }
    List<Type> parts = new ArrayList<>();
    if (type instanceof InterfaceType iface) {
      for (FuncSymbol method : iface.methods()) {
        parts.add(method.type());
      }
    } else {
      parts = Structure.parts(type);
    }
    for (Type part : parts) {
      if (isCyclic(part, entered, left)) {
        return true;
      }
    }
    left.add(type);
    return false;
  }

  /** A constraint, inside an implicit interface unless it is known to be an interface itself. */
  Type constraint(Expr e) {
    Type type = element(e);
    if (type instanceof TypeParam) {
      env.error(e, "cannot use a type parameter as constraint");
      return Universe.ANY;
    }
    return type instanceof InterfaceType ? type : new InterfaceType(List.of(), List.of(type), true);
  }

  private void checkEmbedded(
      InterfaceType type, List<Expr> syntax, Map<FuncSymbol, FuncSymbol> methods) {
    for (int i = 0; i < syntax.size(); i++) {
      Type element = type.embedded().get(i);
      if (element instanceof TypeParam) {
        env.error(syntax.get(i), "term cannot be a type parameter");
      } else if (element.underlying() instanceof InterfaceType inner) {
        for (FuncSymbol method : inner.methods()) {
          FuncSymbol other = methods.putIfAbsent(method, method);
          if (other != null && !Identity.identical(method.type(), other.type())) {
            reportDuplicate(syntax.get(i), other);
          }
        }
      } else if (Types.isValid(element)) {
        env.requires(18, syntax.get(i), "embedding non-interface type %s", element);
      }
    }
  }

  private void reportDuplicate(Expr at, FuncSymbol other) {
    env.error(
        at,
        "duplicate method %s%s",
        other,
        Env.otherDeclaration("method " + other, Unit.place(other)));
  }

  private Type element(Expr e) {
    List<Expr> syntax = new ArrayList<>();
    Expr rest = e;
    while (rest instanceof Expr.Binary union && union.op() == Operator.OR) {
      syntax.add(union.right());
      rest = union.left();
    }
    syntax.add(rest);
    Collections.reverse(syntax);
    if (syntax.size() > MAX_TERMS) {

      return env.error(
              syntax.get(MAX_TERMS),
              "cannot handle more than %s union terms (implementation limitation)",
              MAX_TERMS)
          .type;
    }
    List<Term> terms = new ArrayList<>();
    for (Expr each : syntax) {
      terms.add(
          each instanceof Expr.Unary tilde && tilde.op() == Operator.TILDE
              ? new Term(true, env.types.type(tilde.operand()))
              : new Term(false, env.types.type(each)));
    }
    if (terms.size() == 1 && !terms.get(0).tilde()) {
      return terms.get(0).type();
    }
    env.unit.later(
        new Runnable() {
          @Override
          public void run() {
            for (int i = 0; i < terms.size(); i++) {
              checkTerm(syntax.get(i), terms.get(i), terms.subList(0, i));
            }
          }
        });
    return new UnionType(terms);
  }

  private void checkTerm(Expr at, Term term, List<Term> earlier) {
    Type type = term.type();
    Type u = type.underlying();
    if (u instanceof TypeParam) {
      env.error(
          at,
          "%s cannot be a type parameter",
          term.tilde() ? env.text("type in term %s", at) : "term");
    } else if (term.tilde() && u instanceof InterfaceType) {
      env.error(at, "invalid use of ~ (%s is an interface)", type);
    } else if (term.tilde() && u != type) {
      env.error(at, "invalid use of ~ (underlying type of %s is %s)", type, u);
    } else if (u instanceof InterfaceType iface) {
      if (!iface.methods().isEmpty()) {
        env.error(at, "cannot use %s in union (%s contains methods)", type, type);
      } else if (type == Universe.COMPARABLE) {
        env.error(at, "cannot use comparable in union");
      } else if (iface.typeSet().comparable()) {
        env.error(at, "cannot use %s in union (%s embeds comparable)", type, type);
      }
    } else {
      for (Term other : earlier) {
        if (other.covers(term) || term.covers(other)) {
          env.error(
              at,
              "overlapping terms %s and %s",
              new UnionType(List.of(term)),
              new UnionType(List.of(other)));
          return;
        }
      }
    }
  }
}
