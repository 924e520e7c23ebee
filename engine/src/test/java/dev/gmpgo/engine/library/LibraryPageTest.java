package dev.gmpgo.engine.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

final class LibraryPageTest {
  private static final Path PAGE = Path.of("../docs/library.md");
  private static final Pattern ROW = Pattern.compile("(?m)^\\| `(\\S+)` \\| (\\d+) of (\\d+) \\|");

  private static final String EVERYDAY =
      "bufio bytes cmp container/heap container/list container/ring context errors flag fmt io"
          + " io/fs io/ioutil iter log maps math math/bits math/rand math/rand/v2 path"
          + " path/filepath slices sort strconv strings sync sync/atomic time unicode unicode/utf8"
          + " unicode/utf16";

  private final LibraryPage page = new LibraryPage(new Library());

  @Test
  void everydayPackagesHaveNineTenthsOfGosNames() {
    List<String> thin =
        List.of(EVERYDAY.split(" ")).stream().filter(path -> page.share(path) < 0.9).toList();
    assertEquals(List.of(), thin);
  }

  /** With -Dgmpgo.update=true, writes the table again first. */
  @Test
  void thePageClaimsNothingThatIsNotThere() throws IOException {
    String text = Files.readString(PAGE);
    if (Boolean.getBoolean("gmpgo.update")) {
      text = text.substring(0, text.indexOf(LibraryPage.TABLE_HEAD)) + page.table();
      Files.writeString(PAGE, text);
    }
    List<MatchResult> rows = ROW.matcher(text).results().toList();
    assertFalse(rows.isEmpty());
    for (MatchResult row : rows) {
      int admitted = Integer.parseInt(row.group(3)) - Integer.parseInt(row.group(2));
      assertTrue(page.missing(row.group(1)).size() <= admitted, row.group());
    }
  }
}
