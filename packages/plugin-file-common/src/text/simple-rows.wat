;; Finds the fields of rows that need no thought, 16 bytes at a time. `npm run generate` compiles it into
;; simple-rows.wasm.ts. The text starts at address 0, and a line feed follows its end.
(module
  (import "host" "memory" (memory 1))
  ;; Where the first row that was left starts.
  (global $consumed (export "consumed") (mut i32) (i32.const 0))

  ;; Writes the bounds of rows at $bounds, and returns how many. It stops at a row that has a quote, an escape, a lone
  ;; CR, a field to trim or another number of fields, and at one that is blank, a comment or incomplete.
  (func (export "scan")
    (param $start i32) (param $end i32) (param $bounds i32) (param $boundsEnd i32) (param $width i32)
    (param $allowsMore i32) (param $separator i32) (param $quote i32) (param $escape i32) (param $comment i32)
    (param $trim i32) (param $nullText i32) (param $nullLength i32) (result i32)
    (local $rows i32) (local $rowEnd i32) (local $block i32) (local $stops i32) (local $stop i32) (local $byte i32)
    (local $bytes v128)

    (global.set $consumed (local.get $start))
    (block $leave
      (loop $eachRow
        (local.set $rowEnd (i32.add (local.get $bounds) (i32.shl (local.get $width) (i32.const 3))))
        (br_if $leave (i32.gt_u (local.get $rowEnd) (local.get $boundsEnd)))
        (local.set $byte (i32.load8_u (local.get $start)))
        (br_if $leave (i32.or (i32.eq (local.get $byte) (local.get $comment))
          (i32.or (i32.eq (local.get $byte) (i32.const 10)) (i32.eq (local.get $byte) (i32.const 13)))))
        (local.set $block (i32.sub (local.get $start) (i32.const 16)))
        (local.set $stops (i32.const 0))

        (loop $eachField
          (if (i32.eqz (local.get $stops))
            (then
              (local.set $bytes (v128.load (local.tee $block (i32.add (local.get $block) (i32.const 16)))))
              (local.set $stops
                (i8x16.bitmask
                  (v128.or
                    (v128.or
                      (i8x16.eq (local.get $bytes) (v128.const i64x2 0x0a0a0a0a0a0a0a0a 0x0a0a0a0a0a0a0a0a))
                      (i8x16.eq (local.get $bytes) (v128.const i64x2 0x0d0d0d0d0d0d0d0d 0x0d0d0d0d0d0d0d0d)))
                    (v128.or
                      (i8x16.eq (local.get $bytes) (i8x16.splat (local.get $separator)))
                      (v128.or
                        (i8x16.eq (local.get $bytes) (i8x16.splat (local.get $quote)))
                        (i8x16.eq (local.get $bytes) (i8x16.splat (local.get $escape))))))))
              (br $eachField)))
          (local.set $stop (i32.add (local.get $block) (i32.ctz (local.get $stops))))
          (local.set $stops (i32.and (local.get $stops) (i32.sub (local.get $stops) (i32.const 1))))
          (local.set $byte (i32.load8_u (local.get $stop)))

          (if (i32.lt_u (local.get $bounds) (local.get $rowEnd))
            (then
              (if (i32.and (local.get $trim) (i32.lt_u (local.get $start) (local.get $stop)))
                (then
                  (br_if $leave (i32.or
                    (i32.le_u (i32.load8_u (local.get $start)) (i32.const 32))
                    (i32.le_u (i32.load8_u (i32.sub (local.get $stop) (i32.const 1))) (i32.const 32))))))
              (i32.store (local.get $bounds) (local.get $start))
              (i32.store offset=4 (local.get $bounds) (local.get $stop))
              ;; The text for NULL has at most 16 bytes.
              (if (i32.eq (i32.sub (local.get $stop) (local.get $start)) (local.get $nullLength))
                (then
                  (if (i32.ge_u
                        (i32.ctz (i32.xor (i32.const -1)
                          (i8x16.bitmask (i8x16.eq (v128.load (local.get $start)) (v128.load (local.get $nullText))))))
                        (local.get $nullLength))
                    (then (i64.store (local.get $bounds) (i64.const -1))))))
              (local.set $bounds (i32.add (local.get $bounds) (i32.const 8))))
            (else (br_if $leave (i32.eqz (local.get $allowsMore)))))
          (local.set $start (i32.add (local.get $stop) (i32.const 1)))
          (br_if $eachField (i32.eq (local.get $byte) (local.get $separator))))

        (if (i32.eq (local.get $byte) (i32.const 13))
          (then
            (local.set $byte (i32.load8_u (local.get $start)))
            (local.set $start (i32.add (local.get $start) (i32.const 1)))))
        (br_if $leave (i32.or (i32.ne (local.get $byte) (i32.const 10))
          (i32.or (i32.gt_u (local.get $start) (local.get $end)) (i32.ne (local.get $bounds) (local.get $rowEnd)))))
        (global.set $consumed (local.get $start))
        (local.set $rows (i32.add (local.get $rows) (i32.const 1)))
        (br $eachRow)))
    (local.get $rows)))
