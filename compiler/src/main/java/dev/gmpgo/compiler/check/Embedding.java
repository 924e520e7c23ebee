package dev.gmpgo.compiler.check;

import dev.gmpgo.compiler.types.BasicType;
import dev.gmpgo.compiler.types.NamedType;
import dev.gmpgo.compiler.types.Type;
import dev.gmpgo.compiler.types.Types;
import dev.gmpgo.grammar.tree.Expr;
import java.util.List;

/**
 * Gives a variable under {@code //go:embed} the value that suits its type, which may be an alias
 * and so is not known to the loader. That writes {@code MARK(embedded.Of("name", "content", ...))}.
 */
public final class Embedding {
  /** No identifier can clash with it. */
  public static final String MARK = "go:embed";

  private Embedding() {}

  /** The values as they are, unless they are the loader's. */
  static List<Expr> valuesFor(Env env, Expr typeExpr, Type type, List<Expr> values) {
    if (values.size() != 1
        || !(values.get(0) instanceof Expr.Call marked
            && marked.function() instanceof Expr.Name mark
            && mark.id().equals(MARK)
            && marked.args().get(0) instanceof Expr.Call files
            && files.function() instanceof Expr.Selector of
            && of.operand() instanceof Expr.Name carrier)) {
      return values;
    }
    env.file.noteUse(carrier.id());
    boolean isTree =
        type instanceof NamedType named
            && named.symbol().pkg().path().equals("embed")
            && named.symbol().name().equals("FS");
    boolean isText =
        Types.is(type, BasicType.IS_STRING) || Types.isSliceOf(type, BasicType.Kind.UINT8);
    if (isTree || (isText && files.args().size() == 2)) {
      Expr value = isTree ? files : files.args().get(1);
      return List.of(new Expr.Call(marked.pos(), typeExpr, List.of(value), /* hasDots= */ false));
    }
    if (isText) {
      env.error(marked.pos(), "invalid go:embed: multiple files for type %s", type);
    } else if (Types.isValid(type)) {
      env.error(marked.pos(), "go:embed cannot apply to var of type %s", type);
    }
    return List.of();
  }
}
