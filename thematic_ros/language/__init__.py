"""Words, whatever they are about: tokens, spoken and written forms, stems and sounds."""
