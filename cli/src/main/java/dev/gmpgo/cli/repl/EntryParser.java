package dev.gmpgo.cli.repl;

import dev.gmpgo.engine.repl.Repl;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;
import org.jline.terminal.Terminal;

/** Tells JLine when Enter ends an entry, and which name Tab is to complete. */
final class EntryParser implements Parser {
  /** Text that comes this soon after Enter is being pasted. */
  private static final int PASTE_MILLIS = 50;

  /** The text, with the part of a name that lies before the cursor. */
  record Line(String line, int cursor, String word) implements CompletingParsedLine {
    @Override
    public int wordCursor() {
      return word.length();
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word);
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return word.length();
    }

    @Override
    public int rawWordLength() {
      return word.length();
    }
  }

  private final Terminal terminal;

  EntryParser(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    if (context == ParseContext.ACCEPT_LINE
        && (Conversation.isUnfinished(line) || isFileBeingPasted(line))) {
      throw new EOFError(-1, -1, "unfinished", "", Tokens.depth(line.substring(0, cursor)), null);
    }
    int start = Math.min(cursor, line.length());
    while (start > 0
        && (Character.isLetterOrDigit(line.charAt(start - 1)) || line.charAt(start - 1) == '_')) {
      start--;
    }
    return new Line(line, cursor, line.substring(start, Math.min(cursor, line.length())));
  }

  /** Go has no escapes outside its literals. */
  @Override
  public boolean isEscapeChar(char c) {
    return false;
  }

  /** For a terminal that does not mark what is pasted. */
  private boolean isFileBeingPasted(String line) {
    try {
      return Repl.isWholeFile(line) && terminal.reader().peek(PASTE_MILLIS) >= 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
