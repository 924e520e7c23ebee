package dev.gmpgo.engine.debug.history;

import static java.util.Objects.requireNonNull;

import dev.gmpgo.runtime.host.SimulatedHost;
import dev.gmpgo.runtime.sched.GoRuntime;
import dev.gmpgo.runtime.sched.MContext;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Addresses;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Stepper;
import dev.gmpgo.vm.memory.Bytes;
import dev.gmpgo.vm.memory.Conversion;
import dev.gmpgo.vm.value.Slice;
import dev.gmpgo.vm.value.Str;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each call of a native that reaches outside has answered. The first pass over a moment makes
 * the call, and every later one gets the same answer from here.
 */
final class OutsideLog {
  private static final Str SITE = Str.of("a system call");

  private record Stored(long address, Str bytes) {}

  private record Result(long word, @Nullable Object ref) {}

  private record Answer(
      Code callee,
      long statements,
      List<Result> results,
      List<Buffers.Change> changes,
      List<Stored> stores,
      long chargedNanos,
      boolean mustRetry,
      boolean madePoller,
      @Nullable RuntimeException fault) {}

  final PollHistory polls = new PollHistory(this::isInRealCall);

  private final Stepper clock;
  private final List<Answer> answers = new ArrayList<>();

  /** How many calls the present pass has made. */
  int position;

  /** Not null during a real call. */
  private @Nullable List<Stored> stores;

  OutsideLog(Stepper clock) {
    this.clock = clock;
  }

  boolean isInRealCall() {
    return stores != null;
  }

  void stored(long address, byte[] bytes) {
    if (stores != null) {
      stores.add(new Stored(address, new Str(bytes.clone())));
    }
  }

  Native intercept(Code code, Native stub) {
    return new Native(stub.effects.flags(), Native.pack(stub.effects.touches())) {
      @Override
      public void invoke(MContext context, long[] words, @Nullable Object[] refs, int at) {
        Call call = new Call(code, stub, (Context) context, words, refs, at);
        if (position == answers.size()) {
          answers.add(call.make());
        } else {
          call.repeat(answers.get(position));
        }
        RuntimeException fault = answers.get(position++).fault;
        if (fault != null) {
          throw fault;
        }
      }
    };
  }

  /** The program may change a slice that it is given, so the log and it never share one. */
  private static @Nullable Object unshared(@Nullable Object result) {
    if (result instanceof Slice slice && slice.array instanceof byte[] bytes) {
      return new Slice(bytes.clone(), slice.offset, slice.length, slice.capacity);
    } else if (result instanceof Slice slice && slice.array instanceof Object[] elements) {
      Object[] copies = Arrays.stream(elements).map(OutsideLog::unshared).toArray();
      return new Slice(copies, slice.offset, slice.length, slice.capacity);
    }
    return result;
  }

  private final class Call {
    private final Code code;
    private final Native stub;
    private final Context context;
    private final long[] words;
    private final @Nullable Object[] refs;
    private final int at;
    private final String kinds;
    private final Buffers buffers;

    Call(Code code, Native stub, Context context, long[] words, @Nullable Object[] refs, int at) {
      this.code = code;
      this.stub = stub;
      this.context = context;
      this.words = words;
      this.refs = refs;
      this.at = at;
      kinds = code.header.signature().results();
      buffers = new Buffers(stub.effects, code.header.signature().params(), refs, at);
    }

    Answer make() {
      GoRuntime runtime = context.machine.runtime();
      SimulatedHost host = requireNonNull(runtime.simulator());
      long chargedBefore = host.chargedNanos();
      List<Stored> made = new ArrayList<>(0);
      RuntimeException fault = null;
      buffers.remember();
      stores = made;
      try {
        stub.invoke(context, words, refs, at);
      } catch (RuntimeException e) {
        fault = e;
      } finally {
        stores = null;
      }
      List<Result> results = new ArrayList<>(kinds.length());
      for (int i = 0; fault == null && i < kinds.length(); i++) {
        results.add(
            isRef(i)
                ? new Result(0, unshared(i == 0 ? refs[at] : context.ref(i)))
                : new Result(i == 0 ? words[at] : context.word(i), null));
      }
      return new Answer(
          code,
          clock.statements,
          List.copyOf(results),
          List.copyOf(buffers.changes(results.isEmpty() ? 0 : results.get(0).word)),
          List.copyOf(made),
          host.chargedNanos() - chargedBefore,
          runtime.isRetryAsked(),
          polls.adopt(runtime),
          fault);
    }

    void repeat(Answer answer) {
      if (answer.callee != code || answer.statements != clock.statements) {
        throw new IllegalStateException(
            "the run took another course the second time, at a call of " + code.header.name());
      }
      answer.changes.forEach(buffers::apply);
      for (Stored store : answer.stores) {
        new Bytes(new Conversion(Addresses.memory(context.machine), SITE))
            .write(
                requireNonNull(Addresses.at(store.address, context)),
                store.bytes.bytes,
                0,
                store.bytes.length);
      }
      for (int i = 0; i < answer.results.size(); i++) {
        give(i, answer.results.get(i));
      }
      if (answer.madePoller) {
        polls.reinstall(context.machine.runtime());
      }
      context.m.delay(answer.chargedNanos);
      if (answer.mustRetry) {
        context.m.retryCall();
      }
    }

    private void give(int i, Result result) {
      if (i == 0 && isRef(i)) {
        refs[at] = unshared(result.ref);
      } else if (i == 0) {
        words[at] = result.word;
      } else if (isRef(i)) {
        context.setRef(i, unshared(result.ref));
      } else {
        context.setWord(i, result.word);
      }
    }

    private boolean isRef(int result) {
      return kinds.charAt(result) == Kind.REF.letter;
    }
  }
}
