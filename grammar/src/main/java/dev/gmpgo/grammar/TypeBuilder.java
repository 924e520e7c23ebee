package dev.gmpgo.grammar;

import dev.gmpgo.grammar.GoParser.FieldDeclContext;
import dev.gmpgo.grammar.GoParser.InterfaceElementContext;
import dev.gmpgo.grammar.GoParser.InterfaceTypeContext;
import dev.gmpgo.grammar.GoParser.ParameterContext;
import dev.gmpgo.grammar.GoParser.ParametersContext;
import dev.gmpgo.grammar.GoParser.SignatureContext;
import dev.gmpgo.grammar.GoParser.StructTypeContext;
import dev.gmpgo.grammar.GoParser.TermContext;
import dev.gmpgo.grammar.GoParser.TypeContext;
import dev.gmpgo.grammar.GoParser.TypeLiteralContext;
import dev.gmpgo.grammar.GoParser.TypeNameContext;
import dev.gmpgo.grammar.GoParser.TypeParameterContext;
import dev.gmpgo.grammar.GoParser.TypeParametersContext;
import dev.gmpgo.grammar.GoParser.UnionContext;
import dev.gmpgo.grammar.tree.Expr;
import dev.gmpgo.grammar.tree.Field;
import dev.gmpgo.grammar.tree.Operator;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds types and signatures. */
final class TypeBuilder {
  private final TreeBuilder tree;

  TypeBuilder(TreeBuilder tree) {
    this.tree = tree;
  }

  @Nullable Expr optional(@Nullable TypeContext type) {
    return type == null ? null : type(type);
  }

  Expr type(TypeContext type) {
    int pos = TreeBuilder.start(type);
    return switch (type.start.getType()) {
      case GoParser.NAME -> typeName(type.named);
      case GoParser.STAR -> new Expr.Unary(pos, Operator.MUL, type(type.element));
      case GoParser.ARROW -> new Expr.ChanType(pos, Expr.ChanDir.RECEIVE, type(type.element));
      case GoParser.FUNC -> plainSignature(pos, type.sig, "function type");
      case GoParser.LPAREN -> new Expr.Paren(pos, type(type.element));
      default -> literal(type.literal);
    };
  }

  private Expr typeName(TypeNameContext name) {
    Expr built = TreeBuilder.name(name.first);
    if (name.second != null) {
      built = new Expr.Selector(name.dot.getStartIndex(), built, TreeBuilder.name(name.second));
    }
    if (name.args == null) {
      return built;
    }
    List<Expr> args = new ArrayList<>();
    for (TypeContext arg : name.args.types) {
      args.add(type(arg));
    }
    return new Expr.Index(name.args.open.getStartIndex(), built, args);
  }

  Expr literal(TypeLiteralContext literal) {
    int pos = TreeBuilder.start(literal);
    return switch (literal.start.getType()) {
      case GoParser.MAP -> new Expr.MapType(pos, type(literal.key), type(literal.element));
      case GoParser.CHAN ->
          new Expr.ChanType(
              pos,
              literal.arrow == null ? Expr.ChanDir.BOTH : Expr.ChanDir.SEND,
              type(literal.element));
      case GoParser.STRUCT -> new Expr.StructType(pos, fields(literal.struct));
      case GoParser.INTERFACE -> new Expr.InterfaceType(pos, elements(literal.iface));
      default -> {
        Expr length = literal.length == null ? null : tree.exprs.expression(literal.length);
        Expr element = type(literal.element);
        yield length == null && literal.dots == null
            ? new Expr.SliceType(pos, element)
            : new Expr.ArrayType(pos, length, element);
      }
    };
  }

  private List<Field> fields(StructTypeContext struct) {
    List<Field> fields = new ArrayList<>();
    for (FieldDeclContext field : struct.fields) {
      Expr.Literal tag = field.tag == null ? null : TreeBuilder.literal(field.tag);
      if (tag != null && tag.kind() != Expr.LiteralKind.STRING) {
        tree.errors.syntax(tag.pos(), "struct field tag must be a string");
      }
      if (field.paren != null) {
        tree.errors.syntax(field.paren.getStartIndex(), "cannot parenthesize embedded type");
      }
      if (field.names == null) {
        Expr embedded = typeName(field.embedded);
        fields.add(
            new Field(
                null,
                field.star == null
                    ? embedded
                    : new Expr.Unary(field.star.getStartIndex(), Operator.MUL, embedded),
                tag));
      } else {
        Expr type = type(field.declared);
        for (Token name : field.names.names) {
          fields.add(new Field(TreeBuilder.name(name), type, tag));
        }
      }
    }
    return fields;
  }

  private List<Field> elements(InterfaceTypeContext iface) {
    List<Field> elements = new ArrayList<>();
    for (InterfaceElementContext element : iface.elements) {
      if (element.name == null) {
        elements.add(new Field(null, union(element.embedded), null));
      } else {
        Expr type = plainSignature(TreeBuilder.start(element.sig), element.sig, "interface method");
        elements.add(new Field(TreeBuilder.name(element.name), type, null));
      }
    }
    return elements;
  }

  private Expr union(UnionContext union) {
    Expr built = term(union.terms.get(0));
    for (int i = 0; i < union.bars.size(); i++) {
      built =
          new Expr.Binary(
              union.bars.get(i).getStartIndex(), Operator.OR, built, term(union.terms.get(i + 1)));
    }
    return built;
  }

  private Expr term(TermContext term) {
    Expr type = type(term.declared);
    return term.tilde == null
        ? type
        : new Expr.Unary(term.tilde.getStartIndex(), Operator.TILDE, type);
  }

  /** The signature of something, named for the message, that cannot be generic. */
  Expr.FuncType plainSignature(int pos, SignatureContext signature, String owner) {
    if (signature.typeParams != null) {
      tree.errors.syntax(TreeBuilder.start(signature), owner + " must have no type parameters");
    }
    return signature(pos, signature);
  }

  Expr.FuncType signature(int pos, SignatureContext signature) {
    List<Field> params = parameters(signature.params, true);
    if (signature.result != null) {
      return new Expr.FuncType(pos, params, List.of(new Field(null, type(signature.result), null)));
    }
    return new Expr.FuncType(
        pos, params, signature.results == null ? List.of() : parameters(signature.results, false));
  }

  List<Field> parameters(ParametersContext list, boolean mayBeVariadic) {
    List<Field> fields = new ArrayList<>(list.items.size());
    boolean anyNamed = false;
    for (ParameterContext item : list.items) {
      Expr type = type(item.declared);
      anyNamed |= item.name != null;
      fields.add(
          new Field(
              item.name == null ? null : TreeBuilder.name(item.name),
              item.dots == null ? type : new Expr.DotsType(item.dots.getStartIndex(), type),
              null));
    }
    if (anyNamed) {
      shareTypes(fields, false, TreeBuilder.last(list));
    }
    for (int i = 0; i < fields.size() - (mayBeVariadic ? 1 : 0); i++) {
      if (fields.get(i).type() instanceof Expr.DotsType dots) {
        tree.errors.tolerable(
            dots.pos(),
            mayBeVariadic ? "can only use ... with final parameter" : "invalid use of ...");
        break;
      }
    }
    return fields;
  }

  List<Field> typeParameters(@Nullable TypeParametersContext list) {
    if (list == null) {
      return List.of();
    }
    if (list.items.isEmpty()) {
      tree.errors.syntax(TreeBuilder.last(list), "empty type parameter list");
    }
    List<Field> fields = new ArrayList<>(list.items.size());
    for (TypeParameterContext item : list.items) {
      fields.add(
          new Field(
              item.name == null ? null : TreeBuilder.name(item.name),
              union(item.constraint),
              null));
    }
    shareTypes(fields, true, TreeBuilder.last(list));
    return fields;
  }

  /** In a list with names, what was read as a lone type is a name that shares the next type. */
  private void shareTypes(List<Field> fields, boolean areTypeParameters, int closer) {
    Expr shared = null;
    Field nameless = null;
    boolean typeless = false;
    for (int i = fields.size() - 1; i >= 0; i--) {
      Field field = fields.get(i);
      if (field.name() != null) {
        shared = field.type();
      } else if (!(field.type() instanceof Expr.Name name)) {
        shared = field.type();
        nameless = field;
      } else if (shared == null) {
        typeless = true;
      } else {
        fields.set(i, new Field(name, shared, null));
      }
    }
    if (nameless != null) {
      tree.errors.syntax(
          nameless.pos(),
          areTypeParameters ? "missing type parameter name" : "missing parameter name");
    } else if (typeless) {
      tree.errors.syntax(
          closer, areTypeParameters ? "missing type constraint" : "missing parameter type");
    }
  }
}
