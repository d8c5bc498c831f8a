// Finds the collections that were in reach of a search, and reads the objects in them.
#pragma once

#include "watch/followed.hpp"
#include "watch/spaces/map_form.hpp"

namespace starstep {

/// The scope of one search. What it returns is copied, so it outlasts any addition to the data.
class Holdings {
 public:
  using Entry = std::pair<Datum, Datum>;

  Holdings(Tape& tape, const Followed& search);

  Data& data() const { return data_; }
  /// The collections and the strings, the nearest first. Equal ones are listed once.
  const std::vector<Holding>& all() const { return all_; }
  /// The whole numbers above 1, among which a map's size may be.
  const std::vector<int>& sizes() const { return sizes_; }

  bool is_collection(Datum value) const;
  /// The key and the value of each entry of a dict, or the index and the item of each of a list or a set.
  std::vector<Entry> entries(Datum collection) const;
  /// The name and the value of each field of an object, or of a small dict whose keys are strings.
  std::vector<Entry> fields(Datum value) const;
  /// A value that all objects of one class share.
  Datum class_of(Datum object) const;
  /// The state that a value is, or that an object stands for. It need not be one that the search met.
  std::optional<Datum> state_of(Datum value) const;

 private:
  Datum record_of(Datum value) const;
  void add_objects_by_class();

  Data& data_;
  const Followed& search_;
  std::vector<Holding> all_;
  std::vector<int> sizes_;
};

}  // namespace starstep
