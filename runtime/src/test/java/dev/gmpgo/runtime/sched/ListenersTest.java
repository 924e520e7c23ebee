package dev.gmpgo.runtime.sched;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.event.Events;
import dev.gmpgo.runtime.event.SyncEvents;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Several listeners on one run. */
class ListenersTest {
  private static final class Numberer extends SyncEvents<G> {
    final GLocal<Integer> numbers = new GLocal<>();
    final List<Integer> met = new ArrayList<>();
    int next;

    Numberer(int first) {
      next = first;
    }

    @Override
    public void spawned(G parent, G child) {
      numbers.set(child, next++);
    }

    @Override
    public void rendezvous(G sender, G receiver) {
      met.addAll(List.of(numbers.get(sender), numbers.get(receiver)));
    }
  }

  @Test
  void eachKeepsItsOwnRecordOfAGoroutine() {
    Numberer low = new Numberer(1);
    Numberer high = new Numberer(101);
    new Run(
        new Options().seed(1).syncEvents(low).syncEvents(high),
        (m, main) -> {
          Chan c = Chan.make(m, 0);
          main.go(new Script().send(c, 0)).receive(c).exit();
        });
    assertEquals(List.of(2, 1), low.met);
    assertEquals(List.of(102, 101), high.met);
  }

  @ParameterizedTest
  @ValueSource(classes = {Events.class, SyncEvents.class})
  void aPairPassesEveryEventOn(Class<?> listener) throws ReflectiveOperationException {
    Class<?> pair = Class.forName(listener.getName() + "Pair");
    for (Method event : listener.getDeclaredMethods()) {
      if (!Modifier.isFinal(event.getModifiers())) {
        assertEquals(
            pair,
            pair.getMethod(event.getName(), event.getParameterTypes()).getDeclaringClass(),
            event.getName());
      }
    }
  }
}
