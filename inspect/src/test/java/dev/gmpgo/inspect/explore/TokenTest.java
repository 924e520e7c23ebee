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
    assertEquals(100_000, token.setting.steps());
    assertTrue(token.setting.isLong());
    assertArrayEquals(new int[] {7, 70_000}, token.setting.racyLines());
    assertEquals(List.of(new Switch(4, 1, 0, 0), new Switch(1_004, 0, 0, 0)), token.switches);
    assertEquals(VERSION_ONE, token.toString());
  }

  @Test
  void aTokenSaysWhichLibraryItWasMadeWith() throws Token.RefusedException {
    Token builtIn = Token.parse(VERSION_ONE);
    assertFalse(builtIn.needsGo());
    String word = new Token(26, 5, builtIn.setting, builtIn.switches).toString();
    assertTrue(word.startsWith("v2.") && Token.parse(word).needsGo());
    assertEquals(word, Token.parse(word).toString());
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
