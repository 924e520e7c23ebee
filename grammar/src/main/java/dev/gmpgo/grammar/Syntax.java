package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.ReplEntry;
import dev.gmpgo.grammar.tree.SourceFile;
import java.util.List;

/** Parses Go source text. Safe to call from any number of threads. */
public final class Syntax {
  private Syntax() {}

  /** Parses a whole file. */
  public static GoFile parseFile(SourceFile source) throws SyntaxException {
    throw new UnsupportedOperationException();
  }

  /** Parses top-level declarations that have no package clause before them. */
  public static List<Decl> parseDeclarations(SourceFile source) throws SyntaxException {
    throw new UnsupportedOperationException();
  }

  /** Parses what was typed at a prompt; see {@link SyntaxException#isIncomplete}. */
  public static ReplEntry parseEntry(SourceFile source) throws SyntaxException {
    throw new UnsupportedOperationException();
  }
}
