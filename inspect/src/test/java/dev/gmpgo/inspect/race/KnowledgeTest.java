package dev.gmpgo.inspect.race;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;

/** Shared chains and witnesses give just the order that plain sets of accesses do. */
final class KnowledgeTest {
  private static final int STEPS = 1_500;

  /** A goroutine, and by their numbers the accesses that it has made and that precede it. */
  private static final class Actor {
    final Knowledge knowledge;
    final BitSet own = new BitSet();
    BitSet known = new BitSet();
    @Nullable BitSet beforeAside;

    Actor(Chains chains) {
      knowledge = new Knowledge(chains);
    }
  }

  private static final class Variable {
    Clock clock = Clock.ZERO;
    BitSet known = new BitSet();
  }

  @Property(seed = "1", tries = 60)
  void aGoroutineKnowsOfJustWhatHappensBeforeIt(@ForAll long seed) {
    Random random = new Random(seed);
    Chains chains = new Chains();
    List<Actor> actors = new ArrayList<>(List.of(new Actor(chains)));
    List<Variable> variables = new ArrayList<>();
    for (int left = 1 << random.nextInt(6); left > 0; left--) {
      variables.add(new Variable());
    }
    int mostActors = 2 << random.nextInt(10);
    List<Epoch> accesses = new ArrayList<>();
    for (int step = 0; step < STEPS; step++) {
      Actor actor = actors.get(random.nextInt(actors.size()));
      if (random.nextInt(4) > 0) {
        actor.own.set(accesses.size());
        actor.known.set(accesses.size());
        accesses.add(actor.knowledge.access());
      }
      if (actors.size() < mostActors && random.nextBoolean()) {
        actors.add(spawn(actor, chains));
      } else {
        Actor other = actors.get(random.nextInt(actors.size()));
        synchronize(actor, other, variables.get(random.nextInt(variables.size())), random);
      }
      BitSet found = (BitSet) actor.own.clone();
      for (int i = 0; i < accesses.size(); i++) {
        found.set(i, found.get(i) || actor.knowledge.knowsOf(accesses.get(i)));
      }
      assertEquals(actor.known, found, "step " + step);
    }
  }

  @Example
  void goroutinesThatTakeTurnsShareOneChain() {
    Chains chains = new Chains();
    Clock lock = Clock.ZERO;
    for (int i = 0; i < 1_000; i++) {
      Knowledge holder = new Knowledge(chains);
      holder.learn(lock);
      assertFalse(holder.access().isKnownTo(lock));
      lock = holder.publish();
    }
    assertEquals(1_000, lock.get(0));
  }

  private static Actor spawn(Actor parent, Chains chains) {
    Actor child = new Actor(chains);
    child.knowledge.learn(parent.knowledge.publish());
    child.known.or(parent.known);
    return child;
  }

  private static void synchronize(Actor actor, Actor other, Variable variable, Random random) {
    switch (random.nextInt(9)) {
      case 0, 1 -> {
        actor.knowledge.learn(variable.clock);
        actor.known.or(variable.known);
      }
      case 2, 3 -> {
        variable.clock = variable.clock.join(actor.knowledge.publish(), null);
        variable.known.or(actor.known);
      }
      case 4, 5 -> exchange(actor, variable);
      case 6, 7 -> {
        if (other != actor) {
          actor.knowledge.meet(other.knowledge);
          actor.known.or(other.known);
          other.known.or(actor.known);
        }
      }
      default -> beginOrEndAside(actor);
    }
  }

  private static void exchange(Actor actor, Variable slot) {
    Clock held = slot.clock;
    slot.clock = actor.knowledge.publish();
    actor.knowledge.learn(held);
    BitSet heldKnown = slot.known;
    slot.known = (BitSet) actor.known.clone();
    actor.known.or(heldKnown);
  }

  private static void beginOrEndAside(Actor actor) {
    if (actor.beforeAside == null) {
      actor.knowledge.beginAside();
      actor.beforeAside = (BitSet) actor.known.clone();
    } else {
      actor.knowledge.endAside();
      actor.known = actor.beforeAside;
      actor.known.or(actor.own);
      actor.beforeAside = null;
    }
  }
}
