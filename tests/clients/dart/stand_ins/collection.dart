// Only the models' `==` needs package:collection, and play.dart compares no models.
class DeepCollectionEquality {
  const DeepCollectionEquality();

  bool equals(Object? one, Object? other) => throw UnimplementedError();
}
