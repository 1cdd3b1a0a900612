#pragma once

#include <memory>

namespace envscope {

/// Owns an object by its interface, and copies it when it is copied itself.
template <typename Interface>
class Copied {
public:
    explicit Copied(std::unique_ptr<Interface> object) : object_(std::move(object)) {}
    Copied(const Copied& other) : object_(other.object_->copy()) {}
    Copied(Copied&&) noexcept = default;

    Interface* operator->() { return object_.get(); }
    const Interface* operator->() const { return object_.get(); }
    Interface& operator*() { return *object_; }
    const Interface& operator*() const { return *object_; }

private:
    std::unique_ptr<Interface> object_;
};

} // namespace envscope
