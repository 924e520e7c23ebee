package dev.gmpgo.inspect.trace;

import dev.gmpgo.runtime.chan.Chan;
import dev.gmpgo.runtime.chan.Offer;
import dev.gmpgo.runtime.event.SyncEvents;
import dev.gmpgo.runtime.event.WaitReason;
import dev.gmpgo.runtime.sched.G;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.frame.Stack;
import dev.gmpgo.vm.layout.Struct;
import dev.gmpgo.vm.machine.Goroutine;
import dev.gmpgo.vm.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Records what becomes of the program's channels, locks and WaitGroups. One is the program's from
 * the time that its own code makes or uses it, and from then on every use counts, the library's
 * too. The others, such as the lock inside a file, stay out of the trace.
 */
final class Things extends SyncEvents<G> {
  private static final class Thing {
    /** As {@link WaitNames} has it; null until it is the program's. */
    @Nullable String id;

    /** A channel's, unless reflection or a timer has made it. */
    @Nullable Type element;

    /** A WaitGroup's. */
    long count;
  }

  /** One instruction's way of using things. */
  private record Use(Code code, int pc, @Nullable String pattern) {}

  /** Who writes some output, and at which line. */
  record Author(long g, @Nullable Long site) {}

  /** By thread, from just before a write until it is recorded. */
  private final Map<Thread, Author> authors = new ConcurrentHashMap<>();

  private final Pump pump;
  private final Sites sites;
  private final WaitNames waitNames;

  // Guarded by this.
  private final Map<Object, Thing> things = new WeakHashMap<>();
  private final Map<Use, String> namesByUse = new HashMap<>();
  private final Map<String, Integer> namesakes = new HashMap<>();

  Things(Pump pump, Sites sites, WaitNames waitNames) {
    this.pump = pump;
    this.sites = sites;
    this.waitNames = waitNames;
  }

  @Override
  public void made(G g, Object chan, Object elementType) {
    if (pump.wantsDetail()) {
      synchronized (this) {
        Thing thing = thing(chan);
        thing.element = (Type) elementType;
        Stack at = stack(g);
        // Translated code that is observed for another purpose does not say where it makes one.
        if (isOwn(at) && at != null && at.pc > 0 && instruction(at) == Op.MAKE_CHAN) {
          adopt(chan, WaitReason.CHAN_SEND, at, null, 0);
        }
      }
    }
  }

  @Override
  public void sent(G g, Object chan, long word, @Nullable Object ref, @Nullable G receiver) {
    long count = Chan.len((Chan) chan);
    String id = channel(g, chan, Naming.SENT, receiver == null ? count - 1 : count);
    if (id != null) {
      pump.add(Kind.SEND, g.id(), id, spell(chan, word, ref), id(receiver), count, site(g));
    }
  }

  @Override
  public void received(G g, Object chan, @Nullable G sender) {
    long count = Chan.len((Chan) chan);
    String id = channel(g, chan, Naming.RECEIVED, sender == null ? count + 1 : count);
    if (id != null) {
      pump.add(Kind.RECEIVE, g.id(), id, spell(chan, g.word, g.ref), id(sender), count, site(g));
    }
  }

  @Override
  public void closed(G g, Object chan) {
    String id = channel(g, chan, Naming.CLOSED, Chan.len((Chan) chan));
    if (id != null) {
      pump.add(Kind.CLOSE, g.id(), id, site(g));
    }
  }

  @Override
  public void locked(G g, Object mutex, boolean shared) {
    String id = ofPackageSync(g, (Struct) mutex, WaitReason.MUTEX_LOCK);
    if (id != null) {
      pump.add(Kind.LOCK, g.id(), id, shared, site(g));
    }
  }

  @Override
  public void unlocked(G g, Object mutex, boolean shared) {
    String id = ofPackageSync(g, (Struct) mutex, WaitReason.MUTEX_LOCK);
    if (id != null) {
      pump.add(Kind.UNLOCK, g.id(), id, shared, site(g));
    }
  }

  @Override
  public synchronized void adding(G g, Object group, long delta) {
    if (pump.wantsDetail()) {
      String id = ofPackageSync(g, (Struct) group, WaitReason.WAITGROUP_WAIT);
      Thing thing = thing(group);
      thing.count += delta;
      if (id != null) {
        pump.add(Kind.COUNT_TO, g.id(), id, thing.count < 0 ? null : thing.count, site(g));
      }
    }
  }

  @Override
  public void printing(G g) {
    if (pump.wantsDetail()) {
      authors.put(Thread.currentThread(), new Author(g.id(), site(g)));
    }
  }

  /** That of the write which this thread is making, if a goroutine has announced it. */
  @Nullable Author takeAuthor() {
    return authors.remove(Thread.currentThread());
  }

  /** Comes before the event of the wait. */
  void awaited(G g, WaitReason reason, @Nullable Object on) {
    if (on instanceof Chan[] cases) {
      for (Chan chan : cases) {
        channel(g, chan, Naming.RECEIVED, -1);
      }
    } else if (on instanceof Chan chan) {
      channel(g, chan, reason == WaitReason.CHAN_SEND ? Naming.SENT : Naming.RECEIVED, -1);
    } else if (on instanceof Struct value && reason != WaitReason.COND_WAIT) {
      ofPackageSync(g, value, reason);
    }
  }

  @Nullable String spell(Offer offer) {
    return spell(offer.chan(), offer.word(), offer.ref());
  }

  /** Only what passes through the program's own channels is recorded. */
  private synchronized @Nullable String spell(Object chan, long word, @Nullable Object ref) {
    Thing thing = thing(chan);
    return thing.id == null || thing.element == null
        ? null
        : ValueText.of(thing.element, word, ref);
  }

  /** Its id, if it is the program's by now. {@code held} is its length before this use, or -1. */
  private @Nullable String channel(G g, Object chan, String use, long held) {
    if (!pump.wantsDetail()) {
      return null;
    }
    synchronized (this) {
      String id = thing(chan).id;
      Stack at = id == null ? stack(g) : null;
      if (at == null || !isOwn(at)) {
        return id;
      }
      // A timer's length would take its lock, which the caller may hold.
      long count = held >= 0 || ((Chan) chan).isTimer() ? held : Chan.len((Chan) chan);
      return adopt(chan, WaitReason.CHAN_SEND, at, use, Math.max(0, count));
    }
  }

  /**
   * Likewise for a lock or a WaitGroup, which is the program's if all the calls that lead from the
   * program's code to this use are methods of one type. {@code kind} is how one would wait for it.
   */
  private @Nullable String ofPackageSync(G g, Struct value, WaitReason kind) {
    if (!pump.wantsDetail()) {
      return null;
    }
    synchronized (this) {
      Thing known = things.get(value);
      if (known != null && known.id != null) {
        return known.id;
      }
      String type = "";
      String method = "";
      Stack at = stack(g);
      for (; at != null && !isOwn(at); at = at.caller) {
        if (!at.function.code.header.wrapper()) {
          String name = at.function.name();
          String receiver = name.substring(0, name.lastIndexOf(')') + 1);
          if (!type.isEmpty() && !type.equals(receiver)) {
            return null;
          }
          type = receiver;
          method = name.substring(name.lastIndexOf('.') + 1);
        }
      }
      if (at == null || type.isEmpty()) {
        return null;
      }
      Struct inner = innerLock(value);
      WaitReason noun = inner == null ? kind : WaitReason.RWMUTEX_LOCK;
      String id = adopt(value, noun, at, Naming.calling(method), thing(value).count);
      if (inner != null) {
        waitNames.share(inner, id);
      }
      return id;
    }
  }

  /** The Mutex inside an RWMutex, at which its writers queue. */
  private static @Nullable Struct innerLock(Struct value) {
    int field = value.shape().indexOf(Constant.Shape.AGGREGATE);
    return field >= 0 && value.getRef(field) instanceof Struct inner ? inner : null;
  }

  private String adopt(Object value, WaitReason kind, Stack at, @Nullable String use, long count) {
    String id = Objects.requireNonNull(waitNames.of(kind, value));
    thing(value).id = id;
    String name =
        namesByUse.computeIfAbsent(new Use(at.function.code, at.pc, use), key -> name(at, use));
    int namesake = name.isEmpty() ? 0 : namesakes.merge(name, 1, Integer::sum);
    String unique = namesake == 0 ? null : namesake == 1 ? name : name + " #" + namesake;
    Long capacity = value instanceof Chan chan ? Long.valueOf(Chan.cap(chan)) : null;
    pump.add(Kind.THING, id, unique, capacity, count, sites.of(at));
    return id;
  }

  /** Empty if the line does not say. With no {@code use}, the instruction makes a channel. */
  private String name(Stack at, @Nullable String use) {
    if (use != null) {
      return Objects.requireNonNullElse(Naming.operand(use, sites.text(at)), "");
    }
    Code code = at.function.code;
    int rank = 0;
    int all = 0;
    for (int pc = 0; pc < code.instructions.length; ) {
      if (code.instructions[pc] == Op.MAKE_CHAN && code.lineAt(pc) == at.line()) {
        rank = pc == at.pc - 1 ? all : rank;
        all++;
      }
      pc += Op.describe(code.instructions[pc]).length();
    }
    List<String> names = Naming.made(sites.text(at));
    return names.size() == all ? names.get(rank) : "";
  }

  private Thing thing(Object value) {
    return things.computeIfAbsent(value, unused -> new Thing());
  }

  private boolean isOwn(@Nullable Stack at) {
    return at != null && sites.isProgram(at.function);
  }

  private @Nullable Long site(G g) {
    return sites.of(stack(g));
  }

  private static int instruction(Stack at) {
    return at.function.code.instructions[at.pc - 1];
  }

  private static @Nullable Stack stack(G g) {
    return ((Goroutine) g).stack();
  }

  private static @Nullable Long id(@Nullable G g) {
    return g == null ? null : g.id();
  }
}
