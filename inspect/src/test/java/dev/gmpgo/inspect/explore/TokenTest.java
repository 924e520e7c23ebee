package dev.gmpgo.inspect.explore;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

final class TokenTest {
  private static final String VERSION_ONE = "v1.zsLxBQKsAsGaDAIH8KIEBAHoBwDG5A";

  @Test
  void versionOneKeepsItsMeaning() throws Token.RefusedException {
    Token token = Token.parse(VERSION_ONE);
    assertEquals(2, token.setting.which());
    assertEquals(300, token.seed());
    assertEquals(100_000, token.setting.limits().steps());
    assertTrue(token.setting.limits().isLong());
    assertArrayEquals(new int[] {7, 70_000}, token.setting.racyKeys());
    assertEquals(
        List.of(
            new Switch(Switch.Kind.RUN, 4, 1, 0, 0), new Switch(Switch.Kind.RUN, 1_004, 0, 0, 0)),
        token.switches);
    assertEquals(VERSION_ONE, token.toString());
  }

  @Test
  void aTokenNamesItsLibraryAndItsTest() throws Token.RefusedException {
    assertFalse(Token.parse(VERSION_ONE).needsGo());
    Setting.Limits limits = new Setting.Limits(9, 70_000, false);
    Setting setting = new Setting(Rules.SAMPLING, 0, 3, limits, true, new int[] {8});
    List<Switch> switches =
        List.of(
            new Switch(Switch.Kind.BENCH, 4, 1, 0, 0), new Switch(Switch.Kind.PICK, 9, 50, 0, 0));
    String word = new Token(26, "TestÜber_2", 5, setting, switches).toString();
    assertTrue(word.startsWith("v2.go26.TestÜber_2."), word);
    Token token = Token.parse(word);
    assertTrue(token.needsGo() && token.setting.isCalm());
    assertEquals(limits, token.setting.limits());
    assertEquals(switches, token.switches);
    assertEquals(word, token.toString());
    assertEquals("the token is damaged: copy the whole of it", refusal(word.replace("_2", "_3")));
  }

  @Test
  void aTokenCutShortOrMistypedIsRefused() {
    for (int i = "v1.".length(); i < VERSION_ONE.length() - 1; i++) {
      String start = VERSION_ONE.substring(0, i);
      String slip = VERSION_ONE.charAt(i) == 'x' ? "y" : "x";
      assertEquals("the token is damaged: copy the whole of it", refusal(start));
      assertEquals(refusal(start), refusal(start + slip + VERSION_ONE.substring(i + 1)));
    }
  }

  @Test
  void anotherVersionIsNamed() {
    assertEquals("the token is of format v3, and this gmpgo reads v1 and v2", refusal("v3.AAAA"));
    assertEquals(
        "that is not a token: those of gmpgo explore begin with v1. or v2.", refusal("main.go"));
  }

  private static String refusal(String word) {
    return assertThrows(Token.RefusedException.class, () -> Token.parse(word)).getMessage();
  }
}
