package dev.gmpgo.vm.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.bytecode.TypeKind;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.type.Type;
import dev.gmpgo.vm.type.Types;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GoMapTest {
  private final Types types = Vm.image(List.of(), Image.Mode.PLAIN, Tier.INTERP).types;
  private final Type integer = types.basic(TypeKind.INT);

  /** A negative step deletes its key. */
  @Property(seed = "1", tries = 200)
  void holdsWhatAHashMapWould(@ForAll List<@IntRange(min = -40, max = 40) Integer> steps) {
    Type type = types.mapOf(types.basic(TypeKind.STRING), integer);
    GoMap map = new GoMap(type, 0);
    Map<String, Long> model = new HashMap<>();
    long value = 0;
    for (int step : steps) {
      String key = "key" + Math.abs(step);
      if (step < 0) {
        GoMap.delete(map, GoMap.findRef(map, Str.of(key), type));
        model.remove(key);
      } else {
        GoMap.storeWord(map, GoMap.insertRef(map, Str.of(key)), ++value);
        model.put(key, value);
      }
    }

    Map<String, Long> held = new HashMap<>();
    GoMap.Iterator entries = new GoMap.Iterator(map, value << 58);
    for (int entry = entries.next(); entry != GoMap.ABSENT; entry = entries.next()) {
      held.merge(GoMap.keyRef(map, entry).toString(), GoMap.valueWord(map, entry), Long::sum);
    }
    assertEquals(model, held);
    assertEquals(model.size(), GoMap.len(map));
  }

  /** Go's rule: a key that stays is visited once, and one deleted before its turn is not. */
  @Property(seed = "2", tries = 200)
  void iterationSurvivesChange(
      @ForAll @IntRange(min = 1, max = 60) int size,
      @ForAll long start,
      @ForAll @IntRange(max = 60) int stride) {
    GoMap map = new GoMap(types.mapOf(integer, integer), 0);
    Set<Long> due = new HashSet<>();
    for (long key = 0; key < size; key++) {
      GoMap.insertWord(map, key);
      due.add(key);
    }

    GoMap.Iterator entries = new GoMap.Iterator(map, start);
    long added = size;
    for (int entry = entries.next(); entry != GoMap.ABSENT; entry = entries.next()) {
      long key = GoMap.keyWord(map, entry);
      assertTrue(due.remove(key) || key >= size, "visited again or after deletion: " + key);
      long victim = (key + stride) % size;
      GoMap.delete(map, GoMap.findWord(map, victim));
      due.remove(victim);
      GoMap.insertWord(map, added++);
      GoMap.insertWord(map, added++);
    }
    assertEquals(Set.of(), due);
  }
}
