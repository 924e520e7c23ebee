package dev.gmpgo.inspect.explore;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who holds each lock of an explored run, and who last used each end of each channel. */
final class Usage implements Evidence {
  private final IdentityHashMap<Object, List<Blocker>> holders = new IdentityHashMap<>();
  private final IdentityHashMap<Chan, Blocker> lastSenders = new IdentityHashMap<>();
  private final IdentityHashMap<Chan, Blocker> lastReceivers = new IdentityHashMap<>();

  void locked(Strand strand, Object lock, boolean shared) {
    Goroutine g = strand.goroutine();
    holders(lock).add(new Blocker(g, shared ? Relation.READS : Relation.HOLDS, g.stack()));
  }

  /** Any goroutine may unlock. One that holds nothing is taken to free the earliest holder. */
  void unlocked(Strand strand, Object lock) {
    List<Blocker> all = holders(lock);
    if (!all.isEmpty()) {
      int index = all.size() - 1;
      while (index > 0 && all.get(index).g() != strand.goroutine()) {
        index--;
      }
      all.remove(index);
    }
  }

  void used(Strand strand, Frame frame, Chan chan, boolean sends) {
    Relation relation = sends ? Relation.SENT : Relation.RECEIVED;
    (sends ? lastSenders : lastReceivers)
        .put(chan, new Blocker(strand.goroutine(), relation, Stack.of(frame)));
  }

  boolean holds(Strand strand, Object lock) {
    for (Blocker holder : holders(lock)) {
      if (holder.g() == strand.goroutine()) {
        return true;
      }
    }
    return false;
  }

  /** The list goes on changing with the lock. */
  @Override
  public List<Blocker> holders(Object lock) {
    List<Blocker> all = holders.get(lock);
    if (all == null) {
      all = new ArrayList<>(1);
      holders.put(lock, all);
    }
    return all;
  }

  @Override
  public List<Blocker> partners(Goroutine waiter) {
    List<Blocker> partners = new ArrayList<>();
    for (Chan chan : Strand.of(waiter).channels) {
      Blocker sender = lastSenders.get(chan);
      boolean sends =
          switch (waiter.waitReason()) {
            case CHAN_SEND -> true;
            case SELECT -> sender != null && sender.g() == waiter;
            default -> false;
          };
      Blocker partner = sends ? lastReceivers.get(chan) : sender;
      if (partner != null && partner.g() != waiter) {
        partners.add(partner);
      }
    }
    return partners;
  }

  @Override
  public @Nullable Stack origin(Goroutine g) {
    return requireNonNull(Strand.of(g).task).origin;
  }
}
