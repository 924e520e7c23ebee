package dev.gmpgo.stdlib.world;

/** Linux's error numbers, for those who answer system calls in its place. */
public enum Fault {
  EPERM(1),
  ENOENT(2),
  ESRCH(3),
  EIO(5),
  ENXIO(6),
  E2BIG(7),
  ENOEXEC(8),
  EBADF(9),
  EAGAIN(11),
  EACCES(13),
  EBUSY(16),
  EEXIST(17),
  EXDEV(18),
  ENOTDIR(20),
  EISDIR(21),
  EINVAL(22),
  EMFILE(24),
  ETXTBSY(26),
  EFBIG(27),
  ENOSPC(28),
  ESPIPE(29),
  EROFS(30),
  EPIPE(32),
  ENAMETOOLONG(36),
  ENOTEMPTY(39),
  ELOOP(40),
  EDESTADDRREQ(89),
  EMSGSIZE(90),
  EPROTOTYPE(91),
  ENOPROTOOPT(92),
  EPROTONOSUPPORT(93),
  EOPNOTSUPP(95),
  EAFNOSUPPORT(97),
  EADDRINUSE(98),
  EADDRNOTAVAIL(99),
  ENETUNREACH(101),
  ECONNRESET(104),
  EISCONN(106),
  ENOTCONN(107),
  ETIMEDOUT(110),
  ECONNREFUSED(111),
  EHOSTUNREACH(113),
  EALREADY(114),
  EINPROGRESS(115),
  EDQUOT(122);

  public final int number;

  Fault(int number) {
    this.number = number;
  }

  public Failure failure() {
    return new Failure(number);
  }

  public void when(boolean condition) throws Failure {
    if (condition) {
      throw failure();
    }
  }
}
