package dev.gmpgo.inspect.explore;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;

/**
 * All that it takes to make one run again, as a short word.
 *
 * <p>The word is {@code v1.} and then, in Base64 for URLs, numbers of seven bits to a byte: the
 * source's digest, the case, the seed, the steps allowed (doubled, plus one for a long run), the
 * count of racy lines and each of them, and for each forced switch the decisions since the one
 * before and the choice. Two bytes of CRC-32 end it. A change to this, or to what counts as a
 * decision, needs a new version.
 *
 * <p>That is for a run on the built-in library. One on Go's own makes other decisions: its word
 * begins with {@code v2.}, and its first number is the release of Go, such as 26.
 */
public final class Token {
  private static final String BUILT_IN = "v1.";
  private static final String WITH_RELEASE = "v2.";
  private static final int CHECK_BYTES = 2;

  /** Enough that a changed program is all but sure to be noticed. */
  private static final int DIGEST_MASK = (1 << 28) - 1;

  final Setting setting;

  /** Only their decisions and choices are known. */
  final List<Switch> switches;

  private final int digest;
  private final int goRelease;

  /** A token that cannot be used, with the reason. */
  public static final class RefusedException extends Exception {
    private static final long serialVersionUID = 1;

    RefusedException(String reason) {
      super(reason);
    }
  }

  Token(int goRelease, int digest, Setting setting, List<Switch> switches) {
    this.goRelease = goRelease;
    this.digest = digest & DIGEST_MASK;
    this.setting = setting;
    this.switches = switches;
  }

  public static Token parse(String word) throws RefusedException {
    if (!word.startsWith(BUILT_IN) && !word.startsWith(WITH_RELEASE)) {
      int dot = word.indexOf('.');
      throw new RefusedException(
          word.startsWith("v") && dot > 1 && Character.isDigit(word.charAt(1))
              ? "the token is of format "
                  + word.substring(0, dot)
                  + ", and this gmpgo reads v1 and v2"
              : "that is not a token: those of gmpgo explore begin with v1. or v2.");
    }
    try {
      byte[] bytes = Base64.getUrlDecoder().decode(word.substring(BUILT_IN.length()));
      int length = bytes.length - CHECK_BYTES;
      if (length > 0 && ByteBuffer.wrap(bytes).getShort(length) == check(bytes, length)) {
        ByteBuffer in = ByteBuffer.wrap(bytes, 0, length);
        return read(word.startsWith(BUILT_IN) ? 0 : number(in), in);
      }
    } catch (IllegalArgumentException | BufferUnderflowException e) {
      // Reported as a wrong check is.
    }
    throw new RefusedException("the token is damaged: copy the whole of it");
  }

  /** Refuses it unless it was made for this program. */
  public void requireFor(Target target) throws RefusedException {
    if (goRelease != target.goRelease()) {
      String library = goRelease == 0 ? "the built-in library" : "the library of Go 1." + goRelease;
      throw new RefusedException("the token was made with " + library + ", and needs that");
    }
    if (digest != (target.digest() & DIGEST_MASK) || setting.which() >= target.cases().size()) {
      throw new RefusedException(
          "the token was made for other source; explore this program to get one of its own");
    }
  }

  /** Whether it was made with Go's own library, and not the built-in one. */
  public boolean needsGo() {
    return goRelease != 0;
  }

  public long seed() {
    return setting.seed();
  }

  Strategy replayer() {
    return new Replay(switches);
  }

  @Override
  public String toString() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (needsGo()) {
      write(out, goRelease);
    }
    write(out, digest);
    write(out, setting.which());
    write(out, setting.seed());
    write(out, setting.steps() * 2 + (setting.isLong() ? 1 : 0));
    write(out, setting.racyLines().length);
    for (int line : setting.racyLines()) {
      write(out, line);
    }
    int previous = 0;
    for (Switch forced : switches) {
      write(out, forced.decision() - previous);
      write(out, forced.choice());
      previous = forced.decision();
    }
    short check = check(out.toByteArray(), out.size());
    out.write(check >> Byte.SIZE);
    out.write(check);
    return (needsGo() ? WITH_RELEASE : BUILT_IN)
        + Base64.getUrlEncoder().withoutPadding().encodeToString(out.toByteArray());
  }

  private static Token read(int goRelease, ByteBuffer in) {
    int digest = number(in);
    int which = number(in);
    int seed = number(in);
    int length = number(in);
    int lineCount = number(in);
    if (lineCount > in.remaining() || length / 2 > Explorer.MOST_STEPS) {
      throw new IllegalArgumentException("out of range");
    }
    int[] racyLines = new int[lineCount];
    for (int i = 0; i < racyLines.length; i++) {
      racyLines[i] = number(in);
    }
    List<Switch> switches = new ArrayList<>();
    for (int decision = 0; in.hasRemaining(); ) {
      decision += number(in);
      switches.add(new Switch(decision, number(in), 0, 0));
    }
    return new Token(
        goRelease,
        digest,
        new Setting(which, seed, length / 2, length % 2 == 1, racyLines),
        switches);
  }

  private static void write(ByteArrayOutputStream out, int number) {
    int rest = number;
    for (; rest >= 0x80; rest >>>= 7) {
      out.write(rest | 0x80);
    }
    out.write(rest);
  }

  private static int number(ByteBuffer in) {
    long number = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 7) {
      byte next = in.get();
      number |= (next & 0x7fL) << shift;
      if (next >= 0 && number <= Integer.MAX_VALUE) {
        return (int) number;
      }
    }
    throw new IllegalArgumentException("too large a number");
  }

  private static short check(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return (short) crc.getValue();
  }
}
