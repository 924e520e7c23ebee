package dev.gmpgo.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.api.GoResult.Kind;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** Calls in both directions, and the values that they carry. */
@Timeout(60)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class CallTest {
  private static final String SOURCE =
      """
      package shop

      import ("fmt"; "strconv"; "sync")

      type Item struct { Name string; Price float64; Tags []string; secret int }
      type Counter struct{ n int }
      type Loop []any

      var (
      	Rate   int
      	Fetch  func(key string) (int, error)
      	Split  func(...int) (string, bool)
      	Meet   func()
      	double = 2 * Rate
      )

      func Doubled() int { return double }
      func Same(x any) any { return x }
      func Describe(x any) string { return fmt.Sprintf("%T %v", x, x) }
      func Small(a int8, b uint) int { return int(a) + int(b) }
      func Sum(first float32, rest ...int) (n float32) {
      	for _, x := range rest { first += float32(x) }
      	return first
      }
      func Discount(item *Item) Item { item.Price /= 2; return *item }
      func Parse(s string) (int, error) { return strconv.Atoi(s) }
      func NewCounter() *Counter { return new(Counter) }
      func Count(c *Counter) int { c.n++; return c.n }
      func Apply(f func(int) int, x int) int { return f(x) }
      func At(i int) int { return []int{1}[i] }
      func Endless() Loop { l := Loop{nil}; l[0] = l; return l }
      func Lookup(key string) string { return fmt.Sprint(Fetch(key)) }
      func Both() string { s, ok := Split(1, 2); return fmt.Sprint(s, " ", ok) }
      func Gather(n int) {
      	var wg sync.WaitGroup
      	for range n { wg.Go(Meet) }
      	wg.Wait()
      }
      """;

  private record Item(String name, double price, List<String> tags) {}

  private final GoProgram program;
  private final List<GoSession> sessions = new ArrayList<>();

  CallTest() throws GoCompileException {
    program = GoProgram.compile("shop.go", SOURCE);
  }

  @AfterEach
  void closeSessions() {
    sessions.forEach(GoSession::close);
  }

  @Test
  void valuesSurviveTheRoundTrip() {
    GoSession go = open(GoOptions.defaults());
    BigInteger huge = BigInteger.TWO.pow(64).subtract(BigInteger.ONE);
    for (Object value :
        List.of(
            true,
            Long.MIN_VALUE,
            huge,
            -0.5,
            "",
            "é世😀",
            new GoError("no"),
            List.of(),
            Arrays.asList(1L, null, List.of("x")),
            Map.of("k", Map.of(1L, 2L)))) {
      assertEquals(value, go.call("Same", value).value());
    }
    assertNull(go.call("Same", (Object) null).value());
    assertArrayEquals(new byte[] {0, -1}, (byte[]) go.call("Same", new byte[] {0, -1}).value());
  }

  @Test
  void anInterfaceGetsGosUsualTypes() {
    GoSession go = open(GoOptions.defaults());
    assertEquals("int 7", go.call("Describe", 7).value());
    assertEquals("[]interface {} [1 2]", go.call("Describe", new int[] {1, 2}).value());
    assertEquals(
        "map[string]interface {} map[a:1.5]", go.call("Describe", Map.of("a", 1.5f)).value());
  }

  @Test
  void argumentsTakeTheDeclaredTypes() {
    GoSession go = open(GoOptions.defaults());
    assertEquals(6.0, go.call("Sum", 1, 2, 3L).value());
    assertEquals(
        Map.of("Name", "tea", "Price", 2.5, "Tags", List.of("hot")),
        go.call("Discount", new Item("tea", 5, List.of("hot"))).value());
  }

  @Test
  void whatDoesNotFitIsRefusedAndTheSessionGoesOn() {
    GoSession go = open(GoOptions.defaults());
    assertRefused("cannot use 128 as int8", () -> go.call("Small", 128, 0));
    assertRefused("cannot use -1 as uint", () -> go.call("Small", 0, -1));
    assertRefused("cannot use 1.5 as int8", () -> go.call("Small", 1.5, 0));
    assertRefused("cannot use 65 as string", () -> go.call("Parse", 65));
    assertRefused("wrong number of arguments", () -> go.call("Small", 1));
    assertRefused("no function Nothing", () -> go.call("Nothing"));
    assertRefused("no exported field secret", () -> go.call("Discount", Map.of("secret", 1)));
    assertRefused("no form of this java.lang.Object", () -> go.call("Same", new Object()));
    assertRefused("contains itself", () -> go.call("Endless"));
    List<Object> endless = new ArrayList<>();
    endless.add(endless);
    assertRefused("contains itself", () -> go.call("Same", endless));
    assertEquals(3L, go.call("Small", 1, 2).value());
  }

  @Test
  void anErrorCannotBeOverlooked() {
    GoSession go = open(GoOptions.defaults());
    assertEquals(12L, go.call("Parse", "12").value());
    GoResult failed = go.call("Parse", "x");
    assertEquals(
        List.of(0L, new GoError("strconv.Atoi: parsing \"x\": invalid syntax")), failed.values());
    assertThrows(IllegalStateException.class, failed::value);
  }

  @Test
  void aPointerKeepsItsIdentityAndItsMachine() {
    GoSession go = open(GoOptions.defaults());
    GoHandle counter = (GoHandle) go.call("NewCounter").value();
    assertEquals("*shop.Counter", counter.type());
    assertEquals(1L, go.call("Count", counter).value());
    assertEquals(2L, go.call("Count", counter).value());
    assertRefused("another machine", () -> open(GoOptions.defaults()).call("Count", counter));
  }

  @Test
  void aPanicEndsOnlyItsCall() {
    GoSession go = open(GoOptions.defaults());
    GoResult result = go.call("At", 3);
    assertEquals(Kind.PANICKED, result.kind());
    assertEquals("panic: runtime error: index out of range [3] with length 1", result.message());
    assertEquals(1L, go.call("At", 0).value());
  }

  @Test
  void variablesAreSetBeforeInitialisation() {
    assertEquals(42L, open(GoOptions.defaults().withVariable("Rate", 21)).call("Doubled").value());
    assertRefused("no variable double", () -> open(GoOptions.defaults().withVariable("double", 1)));
    assertRefused(
        "a String as int in Rate", () -> open(GoOptions.defaults().withVariable("Rate", "")));
  }

  @Test
  void goCallsJava() {
    HostFunction fetch =
        arguments -> {
          if (arguments.equals(List.of("lost"))) {
            throw new IOException("no such key");
          }
          return 7;
        };
    GoSession go =
        open(
            GoOptions.defaults()
                .withFunction("Fetch", fetch)
                .withFunction("Split", arguments -> List.of(arguments.toString(), true)));
    assertEquals("7 <nil>", go.call("Lookup", "here").value());
    assertEquals("0 no such key", go.call("Lookup", "lost").value());
    assertEquals("[1, 2] true", go.call("Both").value());
    assertEquals(
        3L,
        go.call(
                "Apply",
                (HostFunction) arguments -> go.call("Small", arguments.get(0), 1).value(),
                2)
            .value());
    assertEquals(
        "panic: cannot use null as int in a result of an argument of Apply",
        go.call("Apply", (HostFunction) arguments -> null, 2).message());
  }

  @Test
  void aBlockedJavaFunctionGivesUpItsP() {
    CountDownLatch all = new CountDownLatch(5);
    HostFunction meet =
        arguments -> {
          all.countDown();
          all.await();
          return null;
        };
    GoSession go = open(GoOptions.defaults().withProcs(1).withFunction("Meet", meet));
    assertEquals(Kind.RETURNED, go.call("Gather", 5).kind());
  }

  private GoSession open(GoOptions options) {
    sessions.add(program.open(options));
    return sessions.get(sessions.size() - 1);
  }

  private static void assertRefused(String text, Runnable misuse) {
    String message = assertThrows(IllegalArgumentException.class, misuse::run).getMessage();
    assertTrue(message.contains(text), message);
  }
}
