package dev.gmpgo.inspect.trace;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class NamingTest {
  private static final Map<String, String> USES =
      Map.of("send", Naming.SENT, "receive", Naming.RECEIVED, "lock", Naming.calling("Lock"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          send    | out <- <-in                      | out
          receive | out <- <-in                      | in
          receive | out <- v                         |
          receive | <-ctx.Done() // not <-this       | ctx.Done()
          receive | sum := <-a + <-b                 |
          receive | for v := range s.feeds[i] {      | s.feeds[i]
          receive | return <-größe                   | größe
          send    | return <-c                       |
          send    | go func(c chan<- int) { d <- 1 } | d
          lock    | forks[(i+1)%5].mu.Lock()         | forks[(i+1)%5].mu
          lock    | a.Lock(); b.Lock()               |
          """)
  void aUseIsNamedOnlyBeyondDoubt(String use, String line, String name) {
    assertEquals(name, Naming.operand(Objects.requireNonNull(USES.get(use)), line));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a, b := make(chan int), make(<-chan int)   | [a, b]
          var done chan bool = make(chan bool)       | [done]
          s := &server{quit: make(chan bool), n: 1}  | [quit]
          func f() { if c := make(chan int); ok {    | [c]
          n, c := 1, make(chan int)                  | []
          go worker(make(chan int))                  | []
          """)
  void aMakeIsNamedByWhereItGoes(String line, String names) {
    assertEquals(names, Naming.made(line).toString());
  }
}
