;; Turns one column of a batch into binary values. `npm run generate` compiles it into plain-column.wasm.ts, and
;; plain-column.ts lays out its memory. It knows only the usual spellings, and gives up on a column with any other.
(module
  (import "host" "memory" (memory 1))
  (global $odd (mut i32) (i32.const 0))
  ;; How many digits of the last number stood before its point, and after it.
  (global $whole (mut i32) (i32.const 0))
  (global $fraction (mut i32) (i32.const 0))
  ;; How many cells were not NULL.
  (global $count (export "count") (mut i32) (i32.const 0))

  ;; Writes a flag for each row, and a value for each that is not NULL. Returns where the values end, or -1.
  ;; The kinds are 0 text, 1 scaled, 2 double, 3 date and 4 timestamp.
  (func (export "read")
    (param $bounds i32) (param $stride i32) (param $rows i32) (param $data i32)
    (param $flags i32) (param $nanos i32) (param $to i32) (param $capacity i32)
    (param $kind i32) (param $width i32) (param $scale i32) (param $below i64) (param $above i64) (result i32)
    (local $row i32) (local $count i32) (local $from i32) (local $end i32) (local $next i32) (local $minus i32)
    (local $value i64) (local $power i64) (local $size f64) (local $inSecond i32) (local $nanosPerTick i32)

    (global.set $odd (i32.const 0))
    (local.set $power (call $shift (i64.const 1) (local.get $scale)))
    (if (i32.eq (local.get $kind) (i32.const 4))
      (then (local.set $nanosPerTick (i32.div_u (i32.const 1000000000) (i32.wrap_i64 (local.get $power))))))

    (loop $eachRow
      (local.set $from (i32.load (local.get $bounds)))
      (i32.store8 (i32.add (local.get $flags) (local.get $row)) (i32.ge_s (local.get $from) (i32.const 0)))
      (block $stored
        (br_if $stored (i32.lt_s (local.get $from) (i32.const 0)))
        (local.set $from (i32.add (local.get $from) (local.get $data)))
        (local.set $end (i32.add (i32.load offset=4 (local.get $bounds)) (local.get $data)))
        (local.set $minus (i32.eq (i32.load8_u (local.get $from)) (i32.const 45)))
        (local.set $count (i32.add (local.get $count) (i32.const 1)))

        (block $parsed (block $timestamp (block $date (block $double (block $scaled (block $text
          (br_table $text $scaled $double $date $timestamp (local.get $kind)))

          ;; Text follows its length. The copy may run 16 bytes past its end.
          (local.set $next (i32.sub (local.get $end) (local.get $from)))
          (i32.store (local.get $to) (local.get $next))
          (local.set $next (i32.add (local.tee $to (i32.add (local.get $to) (i32.const 4))) (local.get $next)))
          (if (i32.gt_u (local.get $next) (local.get $capacity)) (then (return (i32.const -1))))
          (loop $eachVector
            (v128.store (local.get $to) (v128.load (local.get $from)))
            (local.set $from (i32.add (local.get $from) (i32.const 16)))
            (br_if $eachVector (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $next))))
          (local.set $to (local.get $next))
          (br $stored))

          ;; Scaled: from -$below to $above.
          (local.set $value (call $scaled (i32.add (local.get $from) (local.get $minus)) (local.get $end) (local.get $scale)))
          (if (i64.gt_u (local.get $value) (select (local.get $below) (local.get $above) (local.get $minus)))
            (then (return (i32.const -1))))
          (local.set $value (select (i64.sub (i64.const 0) (local.get $value)) (local.get $value) (local.get $minus)))
          (br $parsed))

          ;; Double: with 15 digits both operands of the division are exact, so its result is correctly rounded.
          (local.set $value (call $digits (i32.add (local.get $from) (local.get $minus)) (local.get $end)))
          (if (i32.gt_u (i32.add (global.get $whole) (global.get $fraction)) (i32.const 15)) (then (return (i32.const -1))))
          (local.set $size
            (f64.div (f64.convert_i64_s (local.get $value)) (f64.convert_i64_s (call $shift (i64.const 1) (global.get $fraction)))))
          (local.set $value (i64.reinterpret_f64 (select (f64.neg (local.get $size)) (local.get $size) (local.get $minus))))
          (br $parsed))

          ;; Date.
          (if (i32.ne (i32.sub (local.get $end) (local.get $from)) (i32.const 10)) (then (return (i32.const -1))))
          (local.set $value (call $days (local.get $from)))
          (br $parsed))

          ;; Timestamp: whole ticks, and the nanoseconds that are left.
          (if (i32.or
                (i32.lt_u (i32.sub (local.get $end) (local.get $from)) (i32.const 19))
                (i32.ne (i32.load8_u offset=10 (local.get $from)) (i32.const 32)))
            (then (return (i32.const -1))))
          (local.set $inSecond (i32.const 0))
          (if (i32.gt_u (local.get $end) (local.tee $next (i32.add (local.get $from) (i32.const 19))))
            (then
              (if (i32.ne (i32.load8_u (local.get $next)) (i32.const 46)) (then (return (i32.const -1))))
              (local.set $value (call $digits (i32.add (local.get $next) (i32.const 1)) (local.get $end)))
              (if (i32.or (global.get $fraction) (i32.gt_u (global.get $whole) (i32.const 9))) (then (return (i32.const -1))))
              (local.set $inSecond (i32.wrap_i64 (call $shift (local.get $value) (i32.sub (i32.const 9) (global.get $whole)))))))
          (local.set $next (i32.div_u (local.get $inSecond) (local.get $nanosPerTick)))
          (i32.store (local.get $nanos) (i32.sub (local.get $inSecond) (i32.mul (local.get $next) (local.get $nanosPerTick))))
          (local.set $nanos (i32.add (local.get $nanos) (i32.const 4)))
          (local.set $value
            (i64.add (i64.extend_i32_u (local.get $next))
              (i64.mul (local.get $power)
                (i64.add
                  (i64.mul (call $days (local.get $from)) (i64.const 86400))
                  (call $seconds (i32.add (local.get $from) (i32.const 11))))))))

        (if (global.get $odd) (then (return (i32.const -1))))
        ;; With a width of 4, the next value overwrites the upper half.
        (i64.store (local.get $to) (local.get $value))
        (local.set $to (i32.add (local.get $to) (local.get $width))))

      (local.set $bounds (i32.add (local.get $bounds) (local.get $stride)))
      (br_if $eachRow (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 1))) (local.get $rows))))
    (global.set $count (local.get $count))
    (local.get $to))

  ;; $value times 10^$count.
  (func $shift (param $value i64) (param $count i32) (result i64)
    (loop $each
      (if (i32.gt_s (local.get $count) (i32.const 0))
        (then
          (local.set $value (i64.mul (local.get $value) (i64.const 10)))
          (local.set $count (i32.sub (local.get $count) (i32.const 1)))
          (br $each))))
    (local.get $value))

  ;; Digits as one number, with perhaps a point between two of them. Past 19 digits it may have wrapped.
  (func $digits (param $from i32) (param $end i32) (result i64)
    (local $at i32) (local $point i32) (local $digit i32) (local $value i64)
    (local.set $at (local.get $from))
    (local.set $point (local.get $end))
    (block $odd
      (br_if $odd (i32.ge_u (local.get $from) (local.get $end)))
      (loop $each
        (if (i32.le_u (local.tee $digit (i32.sub (i32.load8_u (local.get $at)) (i32.const 48))) (i32.const 9))
          (then (local.set $value (i64.add (i64.mul (local.get $value) (i64.const 10)) (i64.extend_i32_u (local.get $digit)))))
          (else
            (br_if $odd (i32.or (i32.ne (local.get $digit) (i32.const -2)) (i32.ne (local.get $point) (local.get $end))))
            (br_if $odd (i32.or (i32.eq (local.get $at) (local.get $from)) (i32.eq (i32.add (local.get $at) (i32.const 1)) (local.get $end))))
            (local.set $point (local.get $at))))
        (br_if $each (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 1))) (local.get $end))))
      (global.set $whole (i32.sub (local.get $point) (local.get $from)))
      (global.set $fraction
        (i32.sub (i32.sub (local.get $end) (local.get $point)) (i32.ne (local.get $point) (local.get $end))))
      (return (local.get $value)))
    (global.set $odd (i32.const 1))
    (i64.const 0))

  ;; A number with no sign times 10^$scale, which must need no rounding and at most 19 digits.
  (func $scaled (param $from i32) (param $end i32) (param $scale i32) (result i64)
    (local $value i64)
    (local.set $value (call $digits (local.get $from) (local.get $end)))
    (if (i32.or
          (i32.gt_u (global.get $fraction) (local.get $scale))
          (i32.gt_u (i32.add (global.get $whole) (local.get $scale)) (i32.const 19)))
      (then (global.set $odd (i32.const 1))))
    (if (i32.eq (global.get $fraction) (local.get $scale)) (then (return (local.get $value))))
    (call $shift (local.get $value) (i32.sub (local.get $scale) (global.get $fraction))))

  ;; Three numbers of two digits, spelt like $zeros, into bytes 0, 3 and 6.
  (func $pairs (param $at i32) (param $zeros i64) (result i64)
    (local $digits i64)
    (local.set $digits (i64.xor (i64.load (local.get $at)) (local.get $zeros)))
    ;; A digit above 9, or a separator above 0, gets its top bit set.
    (if (i64.ne (i64.const 0)
          (i64.and (i64.const 0x8080808080808080)
            (i64.or (local.get $digits) (i64.add (local.get $digits) (i64.const 0x76767f76767f7676)))))
      (then (global.set $odd (i32.const 1))))
    (i64.add (i64.mul (local.get $digits) (i64.const 10)) (i64.shr_u (local.get $digits) (i64.const 8))))

  ;; HH:MM:SS as seconds.
  (func $seconds (param $at i32) (result i64)
    (local $pairs i64) (local $hour i64) (local $minute i64) (local $second i64)
    (local.set $pairs (call $pairs (local.get $at) (i64.const 0x30303a30303a3030)))
    (local.set $hour (i64.and (local.get $pairs) (i64.const 255)))
    (local.set $minute (i64.and (i64.shr_u (local.get $pairs) (i64.const 24)) (i64.const 255)))
    (local.set $second (i64.and (i64.shr_u (local.get $pairs) (i64.const 48)) (i64.const 255)))
    (if (i32.or (i64.gt_u (local.get $hour) (i64.const 23))
          (i32.or (i64.gt_u (local.get $minute) (i64.const 59)) (i64.gt_u (local.get $second) (i64.const 59))))
      (then (global.set $odd (i32.const 1))))
    (i64.add (local.get $second)
      (i64.mul (i64.const 60) (i64.add (local.get $minute) (i64.mul (local.get $hour) (i64.const 60))))))

  ;; YYYY-MM-DD as days from 1970, counted as in temporal.ts.
  (func $days (param $at i32) (result i64)
    (local $pairs i64) (local $tens i32) (local $ones i32) (local $century i32) (local $year i32) (local $month i32)
    (local $day i32) (local $monthDays i32) (local $early i32)
    (local.set $tens (i32.sub (i32.load8_u (local.get $at)) (i32.const 48)))
    (local.set $ones (i32.sub (i32.load8_u offset=1 (local.get $at)) (i32.const 48)))
    (local.set $century (i32.add (i32.mul (local.get $tens) (i32.const 10)) (local.get $ones)))
    (local.set $pairs (call $pairs (i32.add (local.get $at) (i32.const 2)) (i64.const 0x30302d30302d3030)))
    (local.set $year (i32.and (i32.wrap_i64 (local.get $pairs)) (i32.const 255)))
    (local.set $month (i32.shr_u (i32.wrap_i64 (local.get $pairs)) (i32.const 24)))
    (local.set $day (i32.and (i32.wrap_i64 (i64.shr_u (local.get $pairs) (i64.const 48))) (i32.const 255)))
    (local.set $monthDays
      (select
        (i32.add (i32.const 28) (i32.eqz (i32.and (select (local.get $year) (local.get $century) (local.get $year)) (i32.const 3))))
        (i32.add (i32.const 30) (i32.and (i32.xor (local.get $month) (i32.shr_u (local.get $month) (i32.const 3))) (i32.const 1)))
        (i32.eq (local.get $month) (i32.const 2))))
    (local.set $year (i32.add (local.get $year) (i32.mul (local.get $century) (i32.const 100))))
    (if (i32.or
          (i32.or (i32.eqz (local.get $year))
            (i32.or (i32.gt_u (local.get $tens) (i32.const 9)) (i32.gt_u (local.get $ones) (i32.const 9))))
          (i32.or
            (i32.ge_u (i32.sub (local.get $month) (i32.const 1)) (i32.const 12))
            (i32.ge_u (i32.sub (local.get $day) (i32.const 1)) (local.get $monthDays))))
      (then (global.set $odd (i32.const 1))))

    (local.set $early (i32.le_u (local.get $month) (i32.const 2)))
    (local.set $year (i32.sub (local.get $year) (local.get $early)))
    (local.set $month (i32.add (local.get $month) (select (i32.const 9) (i32.const -3) (local.get $early))))
    (local.set $century (i32.div_u (local.get $year) (i32.const 100)))
    (i64.extend_i32_s
      (i32.add
        (i32.add
          (i32.shr_u (i32.mul (local.get $year) (i32.const 1461)) (i32.const 2))
          (i32.sub (i32.shr_u (local.get $century) (i32.const 2)) (local.get $century)))
        (i32.add
          (i32.div_u (i32.add (i32.mul (local.get $month) (i32.const 153)) (i32.const 2)) (i32.const 5))
          (i32.sub (local.get $day) (i32.const 719469)))))))
