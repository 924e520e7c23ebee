package dev.gmpgo.grammar;

import dev.gmpgo.grammar.tree.Decl;
import dev.gmpgo.grammar.tree.Diagnostic;
import dev.gmpgo.grammar.tree.GoFile;
import dev.gmpgo.grammar.tree.LineDirectives;
import dev.gmpgo.grammar.tree.ReplEntry;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.grammar.tree.Stmt;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Parses Go source text. Safe to call from any number of threads. */
public final class Syntax {
  /**
   * How deeply expressions, types and statements may nest, and how many prefixes and suffixes one
   * operand may have. Chains of binary operators and of {@code else if} do not count. Text this
   * deep needs a thread with 4 MB of stack.
   */
  public static final int MAX_NESTING = 1000;

  static final String TOO_DEEP =
      "nested more than " + MAX_NESTING + " levels deep, which is gmpgo's limit";

  private final Errors errors;
  private final Scanner scanner;
  private final GoParser parser;
  private final TreeBuilder tree;

  private Syntax(SourceFile source, Errors errors) {
    this.errors = errors;
    scanner = new Scanner(source, errors);
    LineDirectives lines = source.lineDirectives();
    for (Diagnostic fault : lines == null ? List.<Diagnostic>of() : lines.faults()) {
      errors.plain(fault.pos(), fault.message());
    }
    Tokens tokens = new Tokens(scanner.scan());
    parser = new GoParser(tokens);
    parser.setErrorHandler(new Recovery(parser, tokens, errors));
    tree = new TreeBuilder(tokens, errors);
  }

  /** Parses a whole file. */
  public static GoFile parseFile(SourceFile source) throws SyntaxException {
    Errors errors = new Errors(source);
    try {
      Syntax syntax = new Syntax(source, errors);
      GoParser.SourceFileContext file = syntax.parser.sourceFile();
      List<Decl.Import> imports = new ArrayList<>();
      List<Decl> others = new ArrayList<>();
      for (Decl decl : syntax.tree.decls.topLevel(file.rest)) {
        if (decl instanceof Decl.Import imported) {
          imports.add(imported);
        } else {
          others.add(decl);
        }
      }
      List<Diagnostic> faults = errors.allTolerable();
      return new GoFile(
          source,
          TreeBuilder.name(file.name),
          imports,
          others,
          syntax.scanner.directives(),
          faults);
    } catch (Errors.GiveUp e) {
      throw errors.toException();
    }
  }

  /** Whether a file imports a path, spelt without escapes. Its other text need not be sound. */
  public static boolean imports(SourceFile source, String path) {
    String text = new String(source.bytes(), StandardCharsets.ISO_8859_1);
    if (!text.contains('"' + path + '"') && !text.contains('`' + path + '`')) {
      return false;
    }
    try {
      for (GoToken token : new Scanner(source, new Errors(source)).scan()) {
        String word = token.getText();
        if (token.getType() == GoParser.LITERAL) {
          if (word.length() == path.length() + 2 && word.startsWith(path, 1)) {
            return true;
          }
        } else if (List.of("const", "func", "type", "var").contains(word)) {
          break;
        }
      }
      return false;
    } catch (Errors.GiveUp e) {
      return false;
    }
  }

  /** Parses top-level declarations that have no package clause before them. */
  public static List<Decl> parseDeclarations(SourceFile source) throws SyntaxException {
    Errors errors = new Errors(source);
    try {
      Syntax syntax = new Syntax(source, errors);
      return syntax.ifSound(List.copyOf(syntax.tree.decls.topLevel(syntax.parser.declarations())));
    } catch (Errors.GiveUp e) {
      throw errors.toException();
    }
  }

  /** Parses what was typed at a prompt; see {@link SyntaxException#isIncomplete}. */
  public static ReplEntry parseEntry(SourceFile source) throws SyntaxException {
    Errors errors = new Errors(source);
    try {
      Syntax syntax = new Syntax(source, errors);
      List<Stmt> items = new ArrayList<>();
      for (GoParser.ReplItemContext item : syntax.parser.replEntry().items) {
        if (item.exception == null) {
          items.add(syntax.tree.decls.replItem(item));
        }
      }
      return syntax.ifSound(new ReplEntry(items, syntax.scanner.directives()));
    } catch (Errors.GiveUp e) {
      throw errors.toException();
    }
  }

  private <T> T ifSound(T result) throws SyntaxException {
    if (!errors.isEmpty()) {
      throw errors.toException();
    }
    return result;
  }
}
