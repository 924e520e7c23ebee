package dev.gmpgo.vm.translate;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.vm.bytecode.Decoder;
import dev.gmpgo.vm.bytecode.Element;
import dev.gmpgo.vm.bytecode.Encoder;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.TypeCases;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import dev.gmpgo.vm.value.Iface;
import org.jspecify.annotations.Nullable;

/** Says how a later run can make each constant of a class that a function is translated to. */
final class Recipes {
  // These are followed by the number of one of the function's own constants.
  private static final int LINK = 0;
  private static final int FUNC_VALUE = 1;
  private static final int VARIABLE = 2;
  private static final int CASES = 3;

  private static final int NIL = 4;
  private static final int ITSELF = 5;
  private static final int ELEMENT = 6;
  private static final int TYPE = 7;
  private static final int INTERFACE = 8;

  private final Function function;

  Recipes(Function function) {
    this.function = function;
  }

  /** Returns false if it knows no recipe, and may then have written part of one. */
  boolean write(@Nullable Object value, Encoder out) {
    if (value == null || value == function) {
      out.number(value == null ? NIL : ITSELF);
      return true;
    }
    for (int i = 0; i < function.code.constants.size(); i++) {
      int recipe = recipeFrom(i, value);
      if (recipe != NIL) {
        out.number(recipe).number(i);
        return true;
      }
    }
    if (value instanceof Element element) {
      out.number(ELEMENT).number(element.ordinal());
    } else if (value instanceof Type type) {
      out.number(TYPE).type(Types.describe(type));
    } else if (value instanceof Iface boxed) {
      return write(boxed.type, out.number(INTERFACE)) && write(boxed.ref, out.number(boxed.word));
    } else {
      return false;
    }
    return true;
  }

  @Nullable Object read(Decoder in) {
    int recipe = in.number();
    return switch (recipe) {
      case LINK -> function.link(in.number());
      case FUNC_VALUE -> function.callee(in.number()).asValue();
      case VARIABLE -> variable((Image.Global) function.link(in.number()));
      case CASES -> function.typeCases(in.number());
      case NIL -> null;
      case ITSELF -> function;
      case ELEMENT -> Element.of(in.number());
      case TYPE -> function.image.types.of(in.type());
      case INTERFACE -> new Iface((Type) requireNonNull(read(in)), in.wideNumber(), read(in));
      default -> throw new IllegalArgumentException("no recipe " + recipe);
    };
  }

  /** How the value is had from that constant, or else {@link #NIL}. */
  private int recipeFrom(int constant, Object value) {
    Object linked = function.linkedSoFar(constant);
    if (linked == value) {
      return LINK;
    } else if (value instanceof Closure closure) {
      return linked instanceof Function callee && callee.hasValue(closure) ? FUNC_VALUE : NIL;
    } else if (value instanceof TypeCases cases) {
      return function.hasCases(constant, cases) ? CASES : NIL;
    }
    return linked instanceof Image.Global global
            && ValueTranslator.isConstant(global)
            && variable(global) == value
        ? VARIABLE
        : NIL;
  }

  private Object variable(Image.Global global) {
    return requireNonNull(function.image.soleRun).global(global);
  }
}
