package dev.gmpgo.compiler.check;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The declarations of a library package, which is known to be correct, fetched one at a time. */
public interface LibrarySource {
  /** The package's name. */
  String name();

  /** Every package-level name. Only asked for dot imports and suggestions. */
  Collection<String> names();

  /**
   * The declaration of a package-level {@code Name} or of a method {@code Type.Method}; null if
   * there is none. Asked for every name that a library declaration looks up, predeclared ones too.
   */
  @Nullable Fragment declaration(String name);

  /** The names of the methods declared on a type. */
  List<String> methodNames(String typeName);

  /**
   * A parsed piece of a library file.
   *
   * @param decls one declaration, or all the lines of a constant group
   * @param minorVersion the N of the file's language, Go 1.N
   */
  record Fragment(SourceFile source, List<Decl> decls, List<Import> imports, int minorVersion) {}

  /** An import of a fragment's file, whose alias is null if it goes by the package's own name. */
  record Import(@Nullable String alias, String path) {}
}
